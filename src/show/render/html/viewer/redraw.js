// Changes one finished picture into another, quickly enough to follow typing.
import { find } from "./dom.js";

/** What a part holds while it waits, so that it still counts as drawn; and for how long. */
const [WAITING, WAIT] = [" ", 250];

export class Redrawer {
  /** @type {string[]} The markup of each part: as it should be, and as it is. */
  #wanted = [];
  /** @type {string[]} */
  #shown = [];
  #tag = "";
  #timer = 0;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
  }

  /**
   * Takes an SVG that has a group for each part. Parts that are the same as before stay, and those
   * that are not urgent wait for a pause, or for `finish`.
   * @param {string} markup
   * @param {(part: number) => boolean} isUrgent
   */
  replace(markup, isUrgent) {
    const [head, ...groups] = markup.split("<g>");
    const tag = head.slice(0, head.indexOf(">") + 1);
    const before = tag === this.#tag && groups.length === this.#shown.length ? this.#shown : null;
    this.#wanted = groups.map((group) => group.split("</g>")[0]);
    const parts = this.#wanted.map((part, place) =>
      part === "" || part === before?.[place] || isUrgent(place) ? part : WAITING,
    );
    if (before) {
      const svg = find(this.holder, "svg");
      for (const child of svg.querySelectorAll(":scope > :not(g)")) child.remove();
      this.#patch(parts);
      svg.insertAdjacentHTML("afterbegin", head.slice(tag.length));
    } else {
      const view = this.holder.querySelector("svg")?.getAttribute("viewBox");
      this.holder.innerHTML = `${head}<g>${parts.join("</g><g>")}</g></svg>`;
      if (view) find(this.holder, "svg").setAttribute("viewBox", view);
      [this.#tag, this.#shown] = [tag, parts];
    }
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.finish(), WAIT);
  }

  /** Draws the parts that are waiting. */
  finish() {
    if (this.#shown !== this.#wanted) this.#patch(this.#wanted);
  }

  /** @param {string[]} parts */
  #patch(parts) {
    const groups = this.holder.querySelectorAll("g");
    for (const [place, part] of parts.entries()) {
      if (part !== this.#shown[place]) groups[place].innerHTML = part;
    }
    this.#shown = parts;
  }
}
