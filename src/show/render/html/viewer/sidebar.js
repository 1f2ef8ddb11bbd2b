// What stands beside the picture while the user steps: the code, and a step's table or playout.
import { bindButtons, find, setAttributes } from "./dom.js";

/** @import {Entry} from "./stepper.js" */

export class Sidebar {
  /** @param {HTMLElement} root holds `stage.html` */
  constructor(root) {
    this.root = root;
    this.button = find(root, "[data-do=code]");
    this.code = find(root, ".code");
    // A narrow screen has no room for both, so there it covers the picture on request.
    this.#open(!matchMedia("(max-width: 860px), (max-height: 500px)").matches);
    bindButtons(root, { code: () => this.#open(this.button.ariaExpanded !== "true") });
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    setAttributes(this.button, { "aria-expanded": isOpen });
    this.root.classList.toggle("open", isOpen);
  }

  /** @param {string[]} lines none puts it away */
  load(lines) {
    const item = (/** @type {string} */ line) =>
      Object.assign(document.createElement("li"), { textContent: line });
    this.code.replaceChildren(...lines.map(item));
    this.button.hidden = find(this.root, ".sidebar").hidden = lines.length === 0;
  }

  /** @param {Entry} entry */
  show({ line, variables, aside }) {
    for (const [place, item] of [...this.code.children].entries()) {
      setAttributes(item, { "aria-current": place + 1 === line });
    }
    find(this.root, ".variables").textContent = variables;
    // The library wrote this, and escaped every text in it.
    find(this.root, ".aside").innerHTML = aside;
  }
}
