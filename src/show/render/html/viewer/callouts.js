// Copies of the current node and its parent, for when they are off the screen or too small to read.
import { setAttributes } from "./dom.js";
import { around, centre, contains, grown, movedInside, overlaps } from "./geometry.js";

/** @import {Box} from "./geometry.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Drawing} from "./drawing.js" */

/** The pixels between a copy and its frame, and between two frames. */
const PADDING = 6;
/** In a picture that is kept whole, letters of this many pixels need no copy to hide the rest. */
const READABLE = 9;

/**
 * A node, where it truly is on the screen, and the frame of its copy if it needs one.
 * @typedef {ReturnType<Drawing["measure"]> & {real: Box, frame: Box | null}} Sight
 */

/**
 * @param {SVGSVGElement} layer
 * @param {Drawing} drawing
 * @param {Camera} camera
 * @param {number} place
 * @param {boolean} isWhole
 */
export function drawCallouts(layer, drawing, camera, place, isWhole) {
  const screen = { x: 0, y: 0, ...camera.screen };
  /** @type {(place: number) => Sight} */
  const sightOf = (place) => {
    const node = drawing.measure(place);
    return { ...node, real: camera.toScreen(node.box), frame: null };
  };
  /** @type {(sight: Sight) => boolean} */
  const isClear = ({ legible, smallest, real }) =>
    camera.scale >= (isWhole ? READABLE / smallest : legible) && contains(screen, real);
  const [room, above] = [grown(screen, -2), drawing.nodes[place].parent];
  const [current, parent] = [sightOf(place), above === null ? null : sightOf(above)];

  if (!isClear(current)) {
    // A copy of what is only too small stands beside it, so that its place in the tree is seen.
    const frame = frameOf(current, room);
    const isSmall = contains(screen, current.real);
    current.frame = (isSmall && beside(grown(current.real, PADDING), frame, room, 1)) || frame;
  }
  const taken = current.frame ?? current.real;
  if (parent && (!isClear(parent) || (current.frame && overlaps(parent.real, taken)))) {
    const frame = frameOf(parent, room);
    const isFree =
      !overlaps(grown(frame, PADDING), taken) &&
      !overlaps(frame, current.real) &&
      !isUnder(frame, taken);
    parent.frame = isFree ? frame : beside(taken, frame, room, -1, current.real);
    if (!parent.frame) [parent.frame, current.frame] = apart(frame, frameOf(current, room), room);
  }

  layer.replaceChildren();
  if (parent?.frame) addLine(layer, parent.frame, current.frame ?? current.real);
  if (current.frame) addLine(layer, current.frame, current.real);
  if (parent) addCopy(layer, parent, "parent");
  addCopy(layer, current, "current");
}

/**
 * The frame of a node's copy, as near to the node as the room allows.
 * @type {(sight: Sight, room: Box) => Box}
 */
function frameOf({ box, legible, real }, room) {
  const scale = Math.min(legible, (room.width - 2 * PADDING) / box.width);
  const size = { width: box.width * scale, height: box.height * scale };
  return movedInside(grown(around(centre(real), size), PADDING), room);
}

/**
 * A frame's place on one side of a box: below it for choice if `down` is 1, and never below if −1.
 * It keeps off `spared` where it can.
 * @type {(box: Box, frame: Box, room: Box, down: number, spared?: Box) => Box | null}
 */
function beside(box, frame, room, down, spared = box) {
  const middle = centre(box);
  const across = (box.width + frame.width) / 2 + 2 * PADDING;
  const along = ((box.height + frame.height) / 2 + 2 * PADDING) * down;
  const places = [
    { ...middle, y: middle.y + along },
    { ...middle, x: middle.x - across },
    { ...middle, x: middle.x + across },
    { ...middle, y: middle.y - along },
  ].map((point) => movedInside(around(point, frame), room));
  const free = places.filter(
    (place) => !overlaps(place, grown(box, PADDING - 1)) && (down > 0 || !isUnder(place, box)),
  );
  return free.find((place) => !overlaps(place, spared)) ?? free[0] ?? null;
}

/** @type {(frame: Box, box: Box) => boolean} */
function isUnder(frame, box) {
  return centre(frame).y > centre(box).y + 1;
}

/**
 * Two frames in opposite corners of the room.
 * @type {(first: Box, second: Box, room: Box) => [Box, Box]}
 */
function apart(first, second, room) {
  const far = { ...second, x: room.x + room.width, y: room.y + room.height };
  return [{ ...first, x: room.x, y: room.y }, movedInside(far, room)];
}

/** @type {(parent: Element, name: string, attributes: Record<string, string | number>) => Element} */
function addShape(parent, name, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  setAttributes(shape, attributes);
  return parent.appendChild(shape);
}

/**
 * A line from a frame to the rim of a box.
 * @type {(layer: SVGSVGElement, frame: Box, box: Box) => void}
 */
function addLine(layer, frame, box) {
  const from = centre(frame);
  const to = movedInside({ ...from, width: 0, height: 0 }, grown(box, PADDING));
  addShape(layer, "path", { class: "leader", d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
}

/** @type {(layer: SVGSVGElement, sight: Sight, kind: string) => void} */
function addCopy(layer, { frame, box, parts }, kind) {
  if (!frame) return;
  addShape(layer, "rect", { ...frame, rx: 8, class: `frame ${kind}` });
  const inner = grown(frame, -PADDING);
  const scale = inner.width / box.width;
  const transform = `translate(${inner.x} ${inner.y}) scale(${scale}) translate(${-box.x} ${-box.y})`;
  const copy = addShape(layer, "g", { transform, class: `copy ${kind}` });
  copy.append(...parts.map((part) => part.cloneNode(true)));
}
