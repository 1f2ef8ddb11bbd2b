// One button that the arrow keys move from node to node, so that a keyboard can do what a tap does.

/** @import {Drawing} from "./drawing.js" */

/**
 * The node that an arrow leads to: the parent, the first child, or the neighbour on the same level.
 * @param {Drawing} drawing
 * @param {number} place
 * @param {string} key
 * @returns {number | undefined}
 */
export function neighbour(drawing, place, key) {
  /** @type {number[]} */
  const depths = [];
  for (const { parent } of drawing.nodes) depths.push(parent === null ? 0 : depths[parent] + 1);
  const drawn = [...depths.keys()].filter((other) => drawing.isDrawn(other));
  const level = drawn.filter((other) => depths[other] === depths[place]);
  /** @type {Record<string, number | null | undefined>} */
  const targets = {
    ArrowUp: drawing.nodes[place].parent,
    ArrowDown: drawn.find((other) => drawing.nodes[other].parent === place),
    ArrowLeft: level.findLast((other) => other < place),
    ArrowRight: level.find((other) => other > place),
  };
  return key in targets ? (targets[key] ?? place) : undefined;
}
