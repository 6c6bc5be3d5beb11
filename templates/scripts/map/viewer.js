// Drives templates/map-viewer.html: a map whose hexes or points are picked by touch, mouse or keyboard.

import { findAll } from "../core/dom.js";
import { hexSummary } from "./hex-details.js";
import { hasSeen } from "./knowledge.js";
import { knownDrawing, knownKey, knownLegend, svgElement } from "./known-map.js";
import { knownPoints } from "./known-points.js";
import { PanZoom } from "./pan-zoom.js";
import { readRegion } from "./region.js";
import { sayOn } from "./wording.js";

/** @import { Knowledge } from "./knowledge.js" */

/** In pixels for each unit of the drawing. */
const LEAST_TO_READ = 0.47;
/** @type {Record<string, number>} */
const ZOOMS = { in: 1.5, out: 1 / 1.5, whole: 0 };
/** @type {Record<string, string>} */
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "whole" };
/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class MapViewer {
  /**
   * @param {HTMLElement} holder It holds the viewer, the legend and the key.
   * @param {(hex: string) => void} picked
   */
  constructor(holder, picked) {
    this.holder = holder;
    this.region = readRegion(holder);
    this.picked = picked;
    /** @type {Knowledge} */
    this.knowledge = { players: false, found: [] };
    /** The hex that is outlined, and from which the arrow keys move. */
    this.cursor = "";
    const [frame, announcer] = findAll(".map-window, .map-cursor", holder);
    this.announcer = announcer;
    this.drawing = /** @type {SVGSVGElement} */ (frame.querySelector("svg"));
    this.panZoom = new PanZoom(frame, this.drawing.viewBox.baseVal, (point) => {
      const tapped = this.region.layout.at(point, this.pickable);
      if (tapped) this.pick(tapped);
    });
    if (this.region.points) this.panZoom.leastScale = LEAST_TO_READ;
    // A point links to the key for a reader without scripts. With them, its card is nearer.
    for (const link of findAll("a", frame)) link.tabIndex = -1;
    frame.onclick = (event) => event.preventDefault();

    // Marks have a drawing of their own, so that moving one does not repaint the whole map.
    const viewBox = this.drawing.getAttribute("viewBox") ?? "";
    this.overlay = svgElement("svg", { class: "map-marks", viewBox, "aria-hidden": "true" });
    this.marks = svgElement("g", {});
    this.outline = svgElement("path", { class: "cursor" });
    this.overlay.append(this.marks, this.outline);
    this.drawing.after(this.overlay);

    /** The Warden's drawing, legend and key. In the players' view they are off the page. */
    this.parts = [
      {
        whole: /** @type {Element} */ (this.drawing),
        known: this.region.points ? knownPoints : knownDrawing,
      },
      ...findAll(".map-legend", holder).map((whole) => ({ whole, known: knownLegend })),
      ...findAll(".map-key", holder).map((whole) => ({ whole, known: knownKey })),
    ].map((part) => ({ ...part, shown: part.whole }));
    /** What those parts were last drawn from. */
    this.drawnFrom = "";

    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.setAttribute("aria-label", sayOn(this.region, "map.keys", this.region));
    frame.onkeydown = (event) => this.press(event);
    for (const button of findAll("[data-zoom]", holder)) {
      button.onclick = () => this.panZoom.zoom(ZOOMS[button.dataset.zoom ?? ""]);
    }
  }

  /** An unseen hex is drawn as fog, but an unseen point is not drawn at all. */
  get pickable() {
    const { region, knowledge } = this;
    if (!region.points) return [...region.terrainAt.keys()].sort();
    return [...region.key.keys()].filter((id) => !knowledge.players || hasSeen(knowledge, id));
  }

  /** @param {string} hex */
  pick(hex) {
    this.point(hex);
    this.picked(hex);
  }

  /** @param {string} hex Empty for none. */
  point(hex) {
    this.cursor = hex;
    this.outline.setAttribute("d", hex && this.region.layout.outline(hex));
  }

  /** @param {string} hex */
  bringIntoView(hex) {
    if (this.pickable.includes(hex)) this.panZoom.show(this.region.layout.centre(hex));
  }

  /** @param {Knowledge} knowledge */
  showAs(knowledge) {
    const { players, seen, found } = (this.knowledge = knowledge);
    const source = players ? JSON.stringify([seen && [...seen], found]) : "";
    if (!this.pickable.includes(this.cursor)) this.point("");
    if (source === this.drawnFrom) return;
    this.drawnFrom = source;
    this.announcer.textContent = "";
    for (const part of this.parts) {
      const next = players ? part.known(part.whole, this.region, knowledge) : part.whole;
      part.shown.replaceWith(next);
      part.shown = next;
    }
    const drawing = /** @type {SVGSVGElement} */ (this.parts[0].shown);
    const viewBox = drawing.getAttribute("viewBox") ?? "";
    if (viewBox === this.overlay.getAttribute("viewBox")) return;
    this.overlay.setAttribute("viewBox", viewBox);
    this.panZoom.reframe(drawing.viewBox.baseVal);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (key in ZOOM_KEYS) this.panZoom.zoom(ZOOMS[ZOOM_KEYS[key]]);
    else if (key in ARROWS) this.moveCursor(...ARROWS[key]);
    else if (key !== "Enter" && key !== " ") return;
    else if (this.cursor) this.pick(this.cursor);
    else this.moveCursor(0, 0);
    event.preventDefault();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  moveCursor(across, down) {
    const { cursor, region, pickable } = this;
    const hex = cursor
      ? (region.layout.beside(cursor, [across, down], pickable) ?? cursor)
      : pickable[0];
    if (!hex) return;
    this.point(hex);
    this.bringIntoView(hex);
    const summary = hexSummary(region, hex, this.knowledge);
    this.announcer.textContent = `${sayOn(region, "map.hex", { number: hex })}: ${summary}`;
  }
}
