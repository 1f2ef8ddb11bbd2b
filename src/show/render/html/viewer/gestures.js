// Fingers, the mouse and the wheel, as taps, pans and zooms.

/** @import {Point} from "./geometry.js" */

/**
 * @typedef {object} Gestures
 * @property {(point: Point) => void} tap
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, point: Point) => void} zoom
 */

/** A pointer that moves fewer pixels than this has tapped. */
const SLACK = 7;

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function watchGestures(element, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let isTap = false;
  /** @type {(event: MouseEvent) => Point} */
  const pointOf = (event) => {
    const corner = element.getBoundingClientRect();
    return { x: event.clientX - corner.x, y: event.clientY - corner.y };
  };
  /** @type {(one: Point, other: Point) => number} */
  const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) || 1;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isTap = pointers.size === 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
    if (!before || (isTap && gap(before, now) < SLACK)) return;
    isTap = false;
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, now);
    on.pan((before.x - now.x) / pointers.size, (before.y - now.y) / pointers.size);
    if (other) {
      const between = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
      on.zoom(gap(now, other) / gap(before, other), between);
    }
  });
  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && isTap) on.tap(pointOf(event));
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  // A pinch on a touchpad comes as the wheel with Ctrl. The wheel alone is the page's, for scrolling.
  element.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || event.metaKey) {
        const turn = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 20);
        on.zoom(Math.exp(-turn / 100), pointOf(event));
      } else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
        on.pan(event.deltaX, 0);
      } else {
        return;
      }
      event.preventDefault();
    },
    { passive: false },
  );
}
