// Pans and zooms a drawing. Panning is the browser's own scrolling. A pinch or a wheel only stretches
// the picture that is already drawn, and it is drawn sharp again afterwards, so any size stays smooth.

import { findAll } from "../core/dom.js";

/** @import { Point } from "./grid.js" */

/** In pixels for each unit of the drawing. A hex is 100 units wide. */
const [LEAST_TO_TAP, MOST_SCALE] = [0.3, 1.6];
const REST_MS = 200;
const DRAG_PIXELS = 5;

/**
 * Where scrolling could put the drawing's edge: it leaves no gap, or else is centred.
 * @type {(wanted: number, length: number, start: number, room: number) => number}
 */
const edge = (wanted, length, start, room) =>
  length < room
    ? start + (room - length) / 2
    : Math.min(Math.max(wanted, start + room - length), start);

export class PanZoom {
  /**
   * @param {HTMLElement} frame
   * @param {DOMRect} box The drawing's viewBox.
   * @param {(point: Point) => void} tapped
   */
  constructor(frame, box, tapped) {
    this.frame = frame;
    this.box = box;
    this.extent = findAll(".map-extent", frame)[0];
    this.sheet = findAll(".map-sheet", frame)[0];
    /** It is 0 until the frame has been shown. */
    this.scale = 0;
    this.leastScale = LEAST_TO_TAP;
    this.drawnScale = 0;
    this.isZoomed = false;
    /** @type {Point} How far a stretch has moved the drawing, in pixels. */
    this.shift = [0, 0];
    this.resting = 0;
    new ResizeObserver(() => this.fit()).observe(frame, { box: "border-box" });
    this.followMouse(tapped);
    this.followPinch();
  }

  get wholeScale() {
    const { frame, box } = this;
    // Less the border, and a pixel so that rounding brings no scroll bar.
    const [width, height] = [frame.offsetWidth - 3, frame.offsetHeight - 3];
    return Math.min(width / box.width, height / box.height, MOST_SCALE);
  }

  /** Shows as much as it can while hexes stay large enough to tap, unless the user has zoomed. */
  fit() {
    if (!this.frame.offsetWidth) return;
    this.setScale(this.isZoomed ? this.scale : Math.max(this.wholeScale, this.leastScale));
    this.resize();
  }

  /** @param {DOMRect} box The drawing's new viewBox. */
  reframe(box) {
    this.box = box;
    this.frame.style.aspectRatio = `${box.width} / ${box.height}`;
    this.fit();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.stretch(factor, this.middle());
    this.drawSharp();
  }

  /**
   * @param {number} factor
   * @param {Point} from The point of the screen that stays put.
   * @param {Point} [to] Where that point moves to.
   */
  stretch(factor, from, to = from) {
    const { frame, box, sheet } = this;
    const [x, y] = this.inDrawing(from);
    const [now, view] = [sheet.getBoundingClientRect(), frame.getBoundingClientRect()];
    this.isZoomed = true;
    this.setScale(this.scale * factor);
    const { scale } = this;
    const [viewLeft, viewTop] = [view.left + frame.clientLeft, view.top + frame.clientTop];
    const left = edge(to[0] - (x - box.x) * scale, box.width * scale, viewLeft, frame.clientWidth);
    const top = edge(to[1] - (y - box.y) * scale, box.height * scale, viewTop, frame.clientHeight);
    this.shift = [this.shift[0] + left - now.left, this.shift[1] + top - now.top];
    const moved = `translate(${this.shift[0]}px, ${this.shift[1]}px)`;
    sheet.style.transform = `${moved} scale(${scale / this.drawnScale})`;
  }

  /**
   * Brings a point of the drawing to the middle, unless it is well in view already.
   * @param {Point} point
   */
  show(point) {
    if (!this.scale) this.fit();
    const [[x, y], [middleX, middleY]] = [this.onScreen(point), this.middle()];
    const { clientWidth, clientHeight } = this.frame;
    const shift = (/** @type {number} */ off, /** @type {number} */ room) =>
      Math.abs(off) > room / 2 - 100 * this.scale ? off : 0;
    this.frame.scrollBy(shift(x - middleX, clientWidth), shift(y - middleY, clientHeight));
  }

  /** @param {number} scale */
  setScale(scale) {
    this.scale = Math.min(Math.max(scale, this.wholeScale), MOST_SCALE);
  }

  /** Draws it at its scale, and scrolls to where it was stretched to. */
  drawSharp() {
    clearTimeout(this.resting);
    const before = this.sheet.getBoundingClientRect();
    this.resize();
    const after = this.sheet.getBoundingClientRect();
    this.frame.scrollBy(after.left - before.left, after.top - before.top);
  }

  resize() {
    const { box, scale } = this;
    [this.drawnScale, this.shift] = [scale, [0, 0]];
    const [width, height] = [`${box.width * scale}px`, `${box.height * scale}px`];
    Object.assign(this.sheet.style, { width, height, transform: "" });
  }

  /** @returns {Point} */
  middle() {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  /** @type {(point: Point) => Point} */
  inDrawing([x, y]) {
    const { left, top } = this.sheet.getBoundingClientRect();
    return [this.box.x + (x - left) / this.scale, this.box.y + (y - top) / this.scale];
  }

  /** @type {(point: Point) => Point} */
  onScreen([x, y]) {
    const { left, top } = this.sheet.getBoundingClientRect();
    return [left + (x - this.box.x) * this.scale, top + (y - this.box.y) * this.scale];
  }

  /** @param {(point: Point) => void} tapped */
  followMouse(tapped) {
    const { frame, extent } = this;
    let dragged = 0;
    /** @type {PointerEvent | undefined} */
    let last;
    extent.onpointerdown = (event) => {
      dragged = 0;
      if (event.pointerType !== "mouse" || event.button) return;
      last = event;
      extent.setPointerCapture(event.pointerId);
    };
    extent.onpointermove = (event) => {
      if (!last) return;
      const [across, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
      dragged += Math.hypot(across, down);
      frame.scrollBy(across, down);
      last = event;
    };
    extent.onlostpointercapture = () => (last = undefined);
    extent.onclick = ({ clientX, clientY }) => {
      if (dragged < DRAG_PIXELS) tapped(this.inDrawing([clientX, clientY]));
    };
    // A wheel that only passes over the map scrolls. A trackpad's pinch comes with ctrlKey.
    frame.onwheel = (event) => {
      const { ctrlKey, deltaX, deltaY, clientX, clientY } = event;
      if (!ctrlKey && (deltaX || document.activeElement !== frame)) return;
      event.preventDefault();
      const turn = Math.min(Math.max(deltaY, -25), 25);
      this.stretch(Math.exp(-turn / 100), [clientX, clientY]);
      clearTimeout(this.resting);
      this.resting = setTimeout(() => this.drawSharp(), REST_MS);
    };
  }

  followPinch() {
    /** @type {{middle: Point, spread: number} | undefined} */
    let last;
    const follow = (/** @type {TouchEvent} */ event) => {
      const isPinched = event.touches.length === 2;
      if (last && !isPinched) this.drawSharp();
      if (!isPinched) return void (last = undefined);
      if (event.cancelable) event.preventDefault();
      const [a, b] = event.touches;
      /** @type {Point} */
      const middle = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
      const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      if (last && event.type === "touchmove") {
        this.stretch(spread / last.spread, last.middle, middle);
      }
      last = { middle, spread };
    };
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
      this.frame.addEventListener(type, /** @type {EventListener} */ (follow), { passive: false });
    }
  }
}
