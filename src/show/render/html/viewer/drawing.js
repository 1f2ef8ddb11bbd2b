// The picture's SVG, as it stands at any step.
import { find, setAttributes } from "./dom.js";
import { distanceToBox, distanceToLine, overlaps, union } from "./geometry.js";

/** @import {Box, Point} from "./geometry.js" */
/** @typedef {[number, number, number, number]} Four */

/**
 * What `html/stage.rs` says of a picture. Nodes go by their places in preorder.
 * @typedef {object} Picture
 * @property {[parent: number | null, box: Four, edge: Four | null][]} nodes
 * @property {[part: number, versions: [until: number, markup: string][]][]} earlier
 * @property {string} legend
 * @property {number[]} [strategy] what a finished tree opens on, if it does not fit
 */

/** @typedef {{place: number, isEdge: boolean}} Hit */

/** The smallest letters that can be read, in pixels, with a little to spare. */
const LEGIBLE = 12.05;
/** The parts are the edges, their labels, the figures and their notes: a layer after another. */
const [FIGURES, NOTES] = [2, 3];

/**
 * A test of whether a part belongs to a node that reaches into a region, with its edge or its
 * children's.
 * @param {Picture} picture
 * @param {Box} region
 */
export function partsWithin({ nodes }, region) {
  const boxes = nodes.map(([, [x, y, width, height]]) => ({ x, y, width, height }));
  const isWithin = nodes.map(() => false);
  for (const [place, [parent]] of nodes.entries()) {
    if (!overlaps(union(boxes[place], boxes[parent ?? place]), region)) continue;
    isWithin[place] = isWithin[parent ?? place] = true;
  }
  return (/** @type {number} */ part) => isWithin[part % nodes.length];
}

export class Drawing {
  /**
   * @param {SVGSVGElement} svg
   * @param {Picture} picture
   */
  constructor(svg, picture) {
    this.svg = svg;
    this.nodes = picture.nodes.map(([parent, [x, y, width, height], edge]) => ({
      parent,
      box: { x, y, width, height },
      edge,
    }));
    this.parts = svg.querySelectorAll("g");
    this.changing = picture.earlier.map(([part, versions]) => ({
      group: this.parts[part],
      versions,
      /** The version that is shown; −1 for the finished one, which is then kept in `finished`. */
      shown: -1,
      finished: "",
    }));
    this.ring = document.createElementNS("http://www.w3.org/2000/svg", "rect");
    find(svg, "rect").replaceWith(this.ring);
    this.mark(null);
  }

  /** The whole picture. */
  get box() {
    const { width, height } = this.svg;
    return { x: 0, y: 0, width: width.baseVal.value, height: height.baseVal.value };
  }

  /** @param {number} step */
  show(step) {
    for (const part of this.changing) {
      const wanted = part.versions.findIndex(([until]) => step < until);
      if (wanted === part.shown) continue;
      if (part.shown < 0) part.finished ||= part.group.innerHTML;
      part.group.innerHTML = wanted < 0 ? part.finished : part.versions[wanted][1];
      part.shown = wanted;
    }
  }

  /**
   * Puts the ring around a box, or takes it away.
   * @param {Box | null} box
   * @param {string} [tone]
   */
  mark(box, tone = "current") {
    setAttributes(this.ring, { ...(box ?? { width: 0, height: 0 }), rx: 6, class: `ring ${tone}` });
  }

  /**
   * A node as it is drawn now: its parts, their box, the size of its smallest letters, and the
   * scale from which it can be read.
   * @param {number} place
   */
  measure(place) {
    const parts = [FIGURES, NOTES].map((layer) => this.parts[layer * this.nodes.length + place]);
    const drawn = parts.filter((part) => part.firstChild).map((part) => part.getBBox());
    /** @type {Box[]} */
    const boxes = drawn.map(({ x, y, width, height }) => ({ x, y, width, height }));
    const texts = parts.flatMap((part) => [...part.querySelectorAll("text")]);
    const smallest = Math.min(14, ...texts.map((text) => Number(text.getAttribute("font-size"))));
    const box = boxes.length > 0 ? boxes.reduce(union) : this.nodes[place].box;
    return { parts, box, smallest, legible: LEGIBLE / Math.min(10, smallest) };
  }

  /**
   * The node or edge nearest to a point, if one is within reach.
   * @param {Point} point
   * @param {number} reach
   * @returns {Hit | null}
   */
  hit(point, reach) {
    let [found, least] = [/** @type {Hit | null} */ (null), reach];
    for (const [place, { box, edge }] of this.nodes.entries()) {
      if (!this.isDrawn(place)) continue;
      const toNode = distanceToBox(point, box);
      const toEdge = edge
        ? distanceToLine(point, { x: edge[0], y: edge[1] }, { x: edge[2], y: edge[3] })
        : Number.POSITIVE_INFINITY;
      if (Math.min(toNode, toEdge) < least) {
        [found, least] = [{ place, isEdge: toEdge < toNode }, Math.min(toNode, toEdge)];
      }
    }
    return found;
  }

  /** @param {number} place */
  isDrawn(place) {
    return this.parts[FIGURES * this.nodes.length + place].firstChild !== null;
  }
}
