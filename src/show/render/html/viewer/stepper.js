// The narration, and the buttons, keys and timer that go from step to step.
import { bindButtons, find, isTaken, setAttributes } from "./dom.js";
import { clamp } from "./geometry.js";

/**
 * What `html/lesson.rs` says of a search. `count` has `%` for a step's number.
 * @typedef {object} Steps
 * @property {string} count
 * @property {string[]} code
 * @property {[number, number, boolean, string, number, string, string][]} list each as an `Entry`
 * @property {Round[]} rounds of deepening; none if there is only one
 */

/**
 * @typedef {object} Round
 * @property {number} before the number of steps in earlier rounds
 * @property {string} svg
 * @property {import("./drawing.js").Picture} picture
 * @property {string} table
 */

/**
 * @typedef {object} Entry
 * @property {number} step
 * @property {number} place
 * @property {boolean} isCut
 * @property {string} narration
 * @property {number} line of the code, from 1
 * @property {string} variables
 * @property {string} aside
 */

/** Playing stays on a step for so many milliseconds, and so many more for each letter. */
const [PAUSE, PER_LETTER] = [1200, 55];

/** @type {Record<string, string>} */
const KEYS = {
  ArrowRight: "next",
  PageDown: "next",
  " ": "next",
  ArrowLeft: "back",
  PageUp: "back",
  Home: "first",
  End: "last",
  c: "cut",
  p: "play",
};

export class Stepper {
  /** @type {Steps} */
  #steps = { count: "", code: [], list: [], rounds: [] };
  /** The place in the list; with `--focus` that is not the step's number. */
  #index = 0;
  #timer = 0;
  #listening = new AbortController();

  /**
   * @param {HTMLElement} root holds `stepper.html`
   * @param {(entry: Entry) => void} onStep
   */
  constructor(root, onStep) {
    this.root = root;
    this.onStep = onStep;
    this.slider = /** @type {HTMLInputElement} */ (find(root, ".slider"));
    this.speed = /** @type {HTMLSelectElement} */ (find(root, ".speed"));
    /** @type {Record<string, () => void>} */
    const actions = {
      first: () => this.#jump(0),
      back: () => this.#jump(this.#index - 1),
      next: () => this.#jump(this.#index + 1),
      last: () => this.#jump(this.#last),
      cut: () => this.#jump(Math.max(this.#nextCut(), this.#index)),
      play: () => this.#play(this.#timer === 0),
    };
    bindButtons(root, actions);
    this.slider.addEventListener("input", () => this.#jump(Number(this.slider.value)));
    this.speed.addEventListener("change", () => {
      this.speed.blur();
      this.#play(this.#timer !== 0);
    });
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const isBack = event.key === " " && event.shiftKey;
      const name = isBack ? "back" : (KEYS[event.key] ?? KEYS[event.key.toLowerCase()]);
      if (!name || isTaken(event)) return;
      event.preventDefault();
      actions[name]();
    };
    document.addEventListener("keydown", press, { signal: this.#listening.signal });
  }

  close() {
    this.#listening.abort();
    clearTimeout(this.#timer);
  }

  /** The number of the step that is shown. */
  get step() {
    return this.#steps.list[this.#index][0];
  }

  get #last() {
    return this.#steps.list.length - 1;
  }

  /**
   * Takes the steps of a search, and says whether they are new to it.
   * @param {Steps} steps
   */
  load(steps) {
    if (steps === this.#steps) return false;
    [this.#steps, this.#index] = [steps, 0];
    this.slider.max = String(this.#last);
    find(this.root, "[data-do=cut]").hidden = !steps.list.some(([, , isCut]) => isCut);
    return true;
  }

  /**
   * Goes to the step of this number, or to the nearest one after it that is in the picture.
   * @param {number} wanted
   */
  goTo(wanted) {
    const index = this.#steps.list.findIndex(([step]) => step >= wanted);
    this.#jump(index < 0 ? this.#last : index);
  }

  #nextCut() {
    return this.#steps.list.findIndex(([, , isCut], index) => isCut && index > this.#index);
  }

  /**
   * A step that the user takes, which ends playing.
   * @param {number} index
   */
  #jump(index) {
    this.#play(false);
    this.#show(index);
  }

  /** @param {boolean} isOn */
  #play(isOn) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    setAttributes(find(this.root, "[data-do=play]"), { "aria-pressed": isOn });
    if (!isOn) return;
    if (this.#index === this.#last) this.#show(0);
    const reading = PAUSE + PER_LETTER * this.#steps.list[this.#index][3].length;
    const advance = () => {
      this.#show(this.#index + 1);
      this.#play(this.#index < this.#last);
    };
    this.#timer = window.setTimeout(advance, reading / Number(this.speed.value));
  }

  /** @param {number} index */
  #show(index) {
    this.#index = clamp(index, 0, this.#last);
    const [step, place, isCut, narration, line, variables, aside] = this.#steps.list[this.#index];
    const count = this.#steps.count.replace("%", String(step));
    find(this.root, ".count").textContent = `${count}.`;
    find(this.root, ".narration").textContent = narration;
    this.slider.value = String(this.#index);
    this.slider.ariaValueText = count;
    const [isFirst, isLast] = [this.#index === 0, this.#index === this.#last];
    const idle = { first: isFirst, back: isFirst, next: isLast, last: isLast };
    for (const [name, isIdle] of Object.entries({ ...idle, cut: this.#nextCut() < 0 })) {
      setAttributes(find(this.root, `[data-do=${name}]`), { "aria-disabled": isIdle });
    }
    this.onStep({ step, place, isCut, narration, line, variables, aside });
    find(this.root, ".story").scrollTop = 0;
  }
}
