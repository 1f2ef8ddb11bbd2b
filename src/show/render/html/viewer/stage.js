// The picture in its frame: it pans, zooms, and keeps the current node and its parent legible.
import { drawCallouts } from "./callouts.js";
import { Camera } from "./camera.js";
import { neighbour } from "./cursor.js";
import { bindButtons, find, isTaken, setAttributes } from "./dom.js";
import { Drawing, partsWithin } from "./drawing.js";
import { centre, contains, grown } from "./geometry.js";
import { watchGestures } from "./gestures.js";
import { Overview } from "./overview.js";
import { Redrawer } from "./redraw.js";

/** @import {Hit, Picture} from "./drawing.js" */
/** @import {Box, Point} from "./geometry.js" */

/** A picture that would be smaller than this opens at its own size, on its root. */
const LEAST_FITTED = 0.7;
/** Below this scale, lines would be too thin to see. */
const FAR = 0.35;
const ZOOM_STEP = 1.3;
/** How many pixels a tap may miss by. */
const REACH = 18;
/** @type {Record<string, [number, number]>} */
const PANS = { ArrowRight: [60, 0], ArrowLeft: [-60, 0], ArrowDown: [0, 60], ArrowUp: [0, -60] };

export class Stage {
  #camera = new Camera();
  /** @type {Drawing | null} */
  #drawing = null;
  /** @type {Box | null} After an edit, the region outside which the picture may not be drawn yet. */
  #drawn = null;
  #legend = "";
  /** @type {{place: number | null, tone: string}} */
  #current = { place: null, tone: "current" };
  /** Who chose the scale. `fit` shows the whole picture, however small that makes it. */
  #scaling = /** @type {"auto" | "user" | "fit"} */ ("auto");
  /** Whether the user has dragged the picture since the last step, and so is looking elsewhere. */
  #isRoaming = false;
  /** @type {Box[]} What to bring into view once, when the picture is first shown. */
  #opening = [];
  #isFitted = false;
  #cursorPlace = 0;
  /** @type {string[]} */
  #names = [];
  #listening = new AbortController();

  /**
   * @param {HTMLElement} root holds `stage.html`
   * @param {(hit: Hit | null) => void} [onPick]
   */
  constructor(root, onPick = () => {}) {
    this.root = root;
    this.view = find(root, ".view");
    this.redrawer = new Redrawer(find(root, ".drawing"));
    this.cursor = find(root, ".cursor");
    this.overview = new Overview(find(root, ".overview"), (point) => {
      this.#camera.lookAt(point);
      this.#pan(0, 0);
    });
    watchGestures(this.view, {
      tap: (point) => onPick(this.#hit(point)),
      pan: (right, down) => this.#pan(right, down),
      zoom: (factor, point) => this.#zoom(factor, point),
    });
    const legend = find(root, "[data-do=legend]");
    bindButtons(root, {
      "zoom-in": () => this.#zoom(ZOOM_STEP),
      "zoom-out": () => this.#zoom(1 / ZOOM_STEP),
      fit: () => this.#fit(),
      legend: () => setAttributes(legend, { "aria-expanded": legend.ariaExpanded !== "true" }),
    });
    this.cursor.addEventListener("click", () =>
      onPick({ place: this.#cursorPlace, isEdge: false }),
    );
    this.cursor.addEventListener("focus", () => this.#moveCursor(this.#cursorPlace));
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#press(event), { signal, capture: true });
    const observer = new ResizeObserver(() => this.#follow());
    observer.observe(this.view);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  close() {
    this.#listening.abort();
  }

  /**
   * Takes a picture, in place of the SVG that is there if `svg` is given. With `names`, a keyboard
   * can pick its nodes. One that `isFitted` was laid out for this frame, and is kept whole.
   * @param {Picture} picture
   * @param {{svg?: string, names?: string[], isFitted?: boolean, keepsView?: boolean}} [more]
   */
  load(picture, { svg, names = [], isFitted = this.#isFitted, keepsView = false } = {}) {
    this.#isFitted = isFitted;
    if (svg) {
      const isEdit = keepsView && !isFitted && picture.earlier.length === 0;
      this.#drawn = isEdit ? grown(this.#camera.view, 40) : null;
      this.#drawing?.show(Number.POSITIVE_INFINITY);
      this.redrawer.replace(svg, this.#drawn ? partsWithin(picture, this.#drawn) : () => true);
    }
    if (picture.legend !== this.#legend) find(this.root, ".legend").innerHTML = picture.legend;
    this.#legend = picture.legend;
    const drawing = new Drawing(find(this.redrawer.holder, "svg"), picture);
    this.#drawing = drawing;
    this.#camera.picture = drawing.box;
    this.#names = names;
    this.#current.place = null;
    this.cursor.hidden = names.length === 0;
    this.overview.load(drawing);
    if (!keepsView || this.#cursorPlace >= drawing.nodes.length) this.#cursorPlace = 0;
    if (!keepsView) {
      this.#scaling = "auto";
      this.#camera.lookAt(centre(drawing.nodes[0].box));
      this.#opening = (picture.strategy ?? []).map((place) => grown(drawing.nodes[place].box, 8));
    }
  }

  /**
   * Shows a step, and rings a node. Only the tone `current` gets copies where it cannot be read.
   * @param {number} step
   * @param {number | null} place
   * @param {string} [tone]
   */
  show(step, place, tone = "current") {
    this.#drawing?.show(step);
    if (place !== null && this.#drawing) this.#drawUpTo(this.#drawing.nodes[place].box);
    this.#current = { place, tone };
    this.#cursorPlace = place ?? this.#cursorPlace;
    this.#follow();
  }

  /** @param {Box} needed */
  #drawUpTo(needed) {
    if (this.#drawn && !contains(this.#drawn, needed)) this.redrawer.finish();
  }

  /** The current node and its parent, as they are drawn now. */
  #lineage() {
    const [drawing, { place }] = [this.#drawing, this.#current];
    if (!drawing || place === null) return [];
    const places = [place, drawing.nodes[place].parent].filter((one) => one !== null);
    return places.map((one) => drawing.measure(one));
  }

  /**
   * What is worth seeing with the current node, the most useful first: its parent, its children,
   * and some room around it.
   * @param {{box: Box}[]} lineage
   */
  #surroundings([current, ...above]) {
    const children = (this.#drawing?.nodes ?? []).filter(
      ({ parent }, place) => parent === this.#current.place && this.#drawing?.isDrawn(place),
    );
    const boxes = [...above, ...children].map(({ box }) => box);
    return [...boxes, ...[40, 80, 160].map((margin) => grown(current.box, margin))];
  }

  /** Chooses the scale, unless the user has, and brings the current node into view. */
  #follow() {
    const camera = this.#camera;
    if (this.view.clientWidth === 0 || this.view.clientHeight === 0) return;
    const { width, height } = this.view.getBoundingClientRect();
    camera.screen = { width, height };
    const lineage = this.#lineage();
    if (this.#scaling === "fit" || (this.#scaling === "auto" && this.#isFitted)) {
      camera.scale = camera.fitted;
    } else if (this.#scaling === "auto") {
      const whole = camera.fitted < LEAST_FITTED ? 1 : camera.fitted;
      const read = this.#current.tone === "current" ? lineage : [];
      camera.scale = Math.max(whole, ...read.map((node) => node.legible));
    }
    const [root, ...line] = this.#opening.splice(0);
    if (root) camera.revealWith(root, line);
    if (lineage.length > 0) camera.revealWith(lineage[0].box, this.#surroundings(lineage));
    camera.settle();
    this.#isRoaming = false;
    this.#paint();
  }

  #paint() {
    const [drawing, camera, { place, tone }] = [this.#drawing, this.#camera, this.#current];
    if (!drawing) return;
    const { x, y, width, height } = camera.view;
    this.#drawUpTo(camera.view);
    const box = place === null ? null : grown(drawing.measure(place).box, 4);
    const callouts = /** @type {SVGSVGElement} */ (find(this.root, ".callouts"));
    if (place === null || tone !== "current" || this.#isRoaming) callouts.replaceChildren();
    else drawCallouts(callouts, drawing, camera, place, this.#isFitted);
    setAttributes(drawing.svg, { viewBox: `${x} ${y} ${width} ${height}` });
    drawing.mark(box, tone);
    this.overview.show(camera.view, box);
    // A finger scrolls the page, unless there is more of the picture above or below.
    this.view.classList.toggle("tall", height + 1 < camera.picture.height);
    this.view.classList.toggle("far", camera.scale < FAR);
    const spot = grown(camera.toScreen(drawing.nodes[this.#cursorPlace].box), 6);
    this.cursor.style.cssText = `left:${spot.x}px;top:${spot.y}px;width:${spot.width}px;height:${spot.height}px`;
    this.cursor.ariaLabel = this.#names[this.#cursorPlace] ?? null;
  }

  #fit() {
    this.#scaling = "fit";
    this.#follow();
  }

  /** @type {(right: number, down: number) => void} */
  #pan(right, down) {
    this.#camera.pan(right, down);
    this.#isRoaming = true;
    this.#paint();
  }

  /**
   * Zooms about a point of the screen; without one, on the current node.
   * @param {number} factor
   * @param {Point} [point]
   */
  #zoom(factor, point) {
    const camera = this.#camera;
    camera.zoom(factor, point ?? centre({ x: 0, y: 0, ...camera.screen }));
    this.#scaling = "user";
    this.#isRoaming = false;
    if (point) this.#paint();
    else this.#follow();
  }

  /** @param {Point} point */
  #hit(point) {
    const camera = this.#camera;
    return this.#drawing?.hit(camera.toPicture(point), REACH / camera.scale) ?? null;
  }

  /** @param {number} place */
  #moveCursor(place) {
    this.#cursorPlace = place;
    if (this.#drawing) this.#camera.reveal(this.#drawing.nodes[place].box);
    this.#paint();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isTaken(event) || !this.#drawing) return;
    const { key } = event;
    const next =
      event.target === this.cursor ? neighbour(this.#drawing, this.#cursorPlace, key) : undefined;
    if (event.shiftKey && key in PANS) this.#pan(...PANS[key]);
    else if (next !== undefined) this.#moveCursor(next);
    else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.#fit();
    else return;
    event.preventDefault();
  }
}
