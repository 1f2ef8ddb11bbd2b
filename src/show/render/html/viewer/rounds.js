// Shows a step in the picture and the table of its own round of deepening.

/** @import {Stage} from "./stage.js" */
/** @import {Entry, Round} from "./stepper.js" */
/** @import {Table} from "./table.js" */

export class Rounds {
  /** @type {Round[]} */
  #rounds = [];
  /** @type {Round | undefined} */
  #shown;

  /**
   * @param {Stage} stage
   * @param {Table} table
   */
  constructor(stage, table) {
    this.stage = stage;
    this.table = table;
  }

  /** @param {Round[]} rounds none, for a search of one round, whose picture is loaded already */
  load(rounds) {
    this.#rounds = rounds;
    this.#shown = undefined;
  }

  /** Whether the picture is of a round before the last. */
  get isEarlier() {
    return this.#shown !== undefined && this.#shown !== this.#rounds.at(-1);
  }

  /** @param {Entry} entry */
  show({ step, place }) {
    const round = this.#rounds.filter(({ before }) => before < step).at(-1);
    if (round && round !== this.#shown) {
      this.stage.load(round.picture, { svg: round.svg });
      this.table.load(round.table);
    }
    this.#shown = round;
    this.stage.show(step - (round?.before ?? 0), place);
    this.table.show(step - (round?.before ?? 0), place);
  }
}
