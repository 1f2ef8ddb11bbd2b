// The whole tree in a strip, with the part that is in view and the current node.
import { find, setAttributes } from "./dom.js";
import { centre, contains, grown } from "./geometry.js";

/** @import {Box, Point} from "./geometry.js" */
/** @import {Drawing} from "./drawing.js" */

export class Overview {
  /** @type {Box} */
  #whole = { x: 0, y: 0, width: 1, height: 1 };

  /**
   * @param {SVGSVGElement} svg
   * @param {(point: Point) => void} onPick
   */
  constructor(svg, onPick) {
    this.svg = svg;
    /** @param {PointerEvent} event */
    const pick = (event) => {
      if (event.buttons !== 1) return;
      svg.setPointerCapture(event.pointerId);
      const strip = svg.getBoundingClientRect();
      onPick({
        x: ((event.clientX - strip.x) / strip.width) * this.#whole.width,
        y: ((event.clientY - strip.y) / strip.height) * this.#whole.height,
      });
    };
    svg.addEventListener("pointerdown", pick);
    svg.addEventListener("pointermove", pick);
  }

  /** @param {Drawing} drawing */
  load(drawing) {
    this.#whole = drawing.box;
    const lines = drawing.nodes.map(({ parent, box }, place) => {
      if (parent === null || !drawing.isDrawn(place)) return "";
      const [from, to] = [centre(drawing.nodes[parent].box), centre(box)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    });
    setAttributes(this.svg, { viewBox: `0 0 ${this.#whole.width} ${this.#whole.height}` });
    setAttributes(find(this.svg, ".branches"), { d: lines.join("") });
  }

  /**
   * @param {Box} view
   * @param {Box | null} current
   */
  show(view, current) {
    this.svg.classList.toggle("needless", contains(grown(view, 1), this.#whole));
    setAttributes(find(this.svg, ".window"), view);
    const here = current && centre(current);
    setAttributes(find(this.svg, ".here"), { d: here ? `M${here.x} ${here.y}h0.01` : "" });
  }
}
