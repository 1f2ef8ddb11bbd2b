// The table of states, as it stands at any step.

/** More rows than any screen shows of a table that is not scrolled, and how long the rest wait. */
const [FIRST_ROWS, REST_AFTER] = [10, 250];

export class Table {
  /** @type {{part: HTMLElement, from: number}[]} */
  #timed = [];
  /** @type {string[]} */
  #lines = [];
  #rest = "";
  #timer = 0;
  /** It is kept, since asking for it would make the browser lay the page out. */
  #isScrolled = false;

  /** @param {HTMLElement} root scrolls, and holds what `html/table.rs` writes */
  constructor(root) {
    this.root = root;
    this.#findTimed();
    root.addEventListener("scroll", () => {
      this.#isScrolled = root.scrollTop > 0;
    });
    new ResizeObserver(() => this.#scroll()).observe(root);
  }

  /**
   * Takes another table. Its top comes at once, and the rest when the user pauses or needs it.
   * @param {string} markup
   */
  load(markup) {
    // The headings, and each row, are on a line of their own.
    const lines = markup.split("\n");
    this.#rest = this.#isScrolled ? "" : lines.splice(FIRST_ROWS).join("");
    this.#replaceRows(lines);
    this.#findTimed();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#addRest(), REST_AFTER);
  }

  /** @param {string[]} lines */
  #replaceRows(lines) {
    const [before, body] = [this.#lines, this.root.querySelector("tbody")];
    this.#lines = lines;
    if (!body || !this.#rest || before[0] !== lines[0] || before.length !== lines.length) {
      this.root.innerHTML = lines.join("");
      return;
    }
    // An edit seldom changes more than a few of the rows that are in view.
    for (const [place, row] of [...body.rows].entries()) {
      const line = lines[place + 1];
      if (line === undefined) row.remove();
      else if (line !== before[place + 1]) row.outerHTML = line;
    }
  }

  #addRest() {
    if (!this.#rest) return;
    this.root.querySelector("tbody")?.insertAdjacentHTML("beforeend", this.#rest);
    this.#rest = "";
    this.#findTimed();
  }

  #findTimed() {
    /** @type {NodeListOf<HTMLElement>} */
    const parts = this.root.querySelectorAll("[data-from]");
    this.#timed = [...parts].map((part) => ({ part, from: Number(part.dataset.from) }));
  }

  /**
   * @param {number} step
   * @param {number | null} place the node whose row is picked out, and scrolled to
   */
  show(step, place) {
    if (place !== null) this.#addRest();
    for (const { part, from } of this.#timed) {
      if (part.hidden !== step < from) part.hidden = step < from;
    }
    this.root.querySelector("tr.current")?.classList.remove("current");
    this.root.querySelector(`tr[data-place="${place}"]`)?.classList.add("current");
    this.#scroll();
  }

  #scroll() {
    const row = this.root.querySelector("tr.current");
    if (!(row instanceof HTMLElement)) return;
    // The headings stay at the top.
    const head = this.root.querySelector("th")?.offsetHeight ?? 0;
    const spare = this.root.clientHeight - head - row.offsetHeight;
    this.root.scrollTop = row.offsetTop - head - Math.max(spare, 0) / 2;
  }
}
