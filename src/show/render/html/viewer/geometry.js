// Points and upright boxes.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Box */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @type {(box: Box) => Point} */
export const centre = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** @type {(middle: Point, size: Size) => Box} */
export const around = (middle, { width, height }) => ({
  x: middle.x - width / 2,
  y: middle.y - height / 2,
  width,
  height,
});

/** @type {(box: Box, margin: number) => Box} */
export const grown = (box, margin) =>
  around(centre(box), { width: box.width + 2 * margin, height: box.height + 2 * margin });

/** @type {(one: Box, other: Box) => Box} */
export function union(one, other) {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  const bottom = Math.max(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** @type {(one: Box, other: Box) => boolean} */
export const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/**
 * The box, moved as little as puts it inside `outer`; or at its middle, if it is too large.
 * @type {(box: Box, outer: Box) => Box}
 */
export function movedInside(box, outer) {
  /** @type {(start: number, outerStart: number, spare: number) => number} */
  const moved = (start, outerStart, spare) =>
    spare < 0 ? outerStart + spare / 2 : clamp(start, outerStart, outerStart + spare);
  return {
    ...box,
    x: moved(box.x, outer.x, outer.width - box.width),
    y: moved(box.y, outer.y, outer.height - box.height),
  };
}

/** @type {(outer: Box, box: Box) => boolean} */
export function contains(outer, box) {
  const both = union(outer, box);
  return both.width <= outer.width + 0.01 && both.height <= outer.height + 0.01;
}

/** @type {(point: Point, box: Box) => number} */
export const distanceToBox = (point, box) =>
  Math.hypot(
    point.x - clamp(point.x, box.x, box.x + box.width),
    point.y - clamp(point.y, box.y, box.y + box.height),
  );

/** @type {(point: Point, from: Point, to: Point) => number} */
export function distanceToLine(point, from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = (point.x - from.x) * across + (point.y - from.y) * down;
  const share = clamp(along / (across ** 2 + down ** 2 || 1), 0, 1);
  return Math.hypot(point.x - from.x - share * across, point.y - from.y - share * down);
}
