// Which part of the picture is on the screen, and how large.
import { around, centre, clamp, grown, movedInside, union } from "./geometry.js";

/** @import {Box, Point, Size} from "./geometry.js" */

/** A small picture is enlarged this much at most, unless the user zooms. */
const MOST_FITTED = 2.4;
const MOST_SCALE = 5;
/** The pixels that are kept free around what is brought into view. */
const MARGIN = 14;

export class Camera {
  /** The point of the picture that is at the middle of the screen. */
  middle = { x: 0, y: 0 };
  /** Pixels for each unit of the picture. */
  scale = 1;
  /** @type {Size} */
  screen = { width: 1, height: 1 };
  /** @type {Box} */
  picture = { x: 0, y: 0, width: 1, height: 1 };

  /** The part of the picture that is seen. */
  get view() {
    const { width, height } = this.screen;
    return around(this.middle, { width: width / this.scale, height: height / this.scale });
  }

  /** The scale at which the whole picture is seen. */
  get fitted() {
    const { screen, picture } = this;
    return Math.min(screen.width / picture.width, screen.height / picture.height, MOST_FITTED);
  }

  /** @param {Box} box */
  toScreen(box) {
    const { view, scale } = this;
    const [x, y] = [(box.x - view.x) * scale, (box.y - view.y) * scale];
    return { x, y, width: box.width * scale, height: box.height * scale };
  }

  /** @param {Point} point */
  toPicture(point) {
    const { view, scale } = this;
    return { x: view.x + point.x / scale, y: view.y + point.y / scale };
  }

  /** @param {Point} point */
  lookAt(point) {
    const { width, height } = this.picture;
    this.middle = { x: clamp(point.x, 0, width), y: clamp(point.y, 0, height) };
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.lookAt({ x: this.middle.x + right / this.scale, y: this.middle.y + down / this.scale });
  }

  /**
   * Zooms, and keeps what is at a point of the screen where it is.
   * @param {number} factor
   * @param {Point} point
   */
  zoom(factor, point) {
    const before = this.toPicture(point);
    this.scale = clamp(this.scale * factor, Math.min(this.fitted, 1), MOST_SCALE);
    const after = this.toPicture(point);
    this.lookAt({ x: this.middle.x + before.x - after.x, y: this.middle.y + before.y - after.y });
  }

  /**
   * Moves as little as brings a box into view.
   * @param {Box} box
   */
  reveal(box) {
    const wanted = grown(box, MARGIN / this.scale);
    const seen = movedInside(wanted, this.view);
    this.middle = { x: this.middle.x + wanted.x - seen.x, y: this.middle.y + wanted.y - seen.y };
  }

  /**
   * Brings a box into view, and with it each of the others that still fits, across or down.
   * @param {Box} box
   * @param {Box[]} others
   */
  revealWith(box, others) {
    const room = grown(this.view, -MARGIN / this.scale);
    let wanted = box;
    for (const other of others) {
      const { x, y, width, height } = union(wanted, other);
      if (width <= room.width) wanted = { ...wanted, x, width };
      if (height <= room.height) wanted = { ...wanted, y, height };
    }
    this.reveal(wanted);
  }

  /** Leaves no empty margin beside a large picture, and puts a small one in the middle. */
  settle() {
    this.middle = centre(movedInside(this.view, this.picture));
  }
}
