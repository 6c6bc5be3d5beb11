// Drives templates/map-viewer.html: a map whose hexes are picked by touch, mouse or keyboard.

import { findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { hexAt, hexBeside, hexCentre, hexOutline } from "./grid.js";
import { hexSummary } from "./hex-details.js";
import { knownDrawing, knownKey, knownLegend, svgElement } from "./known-map.js";
import { PanZoom } from "./pan-zoom.js";
import { readRegion } from "./region.js";

/** @import { Knowledge } from "./knowledge.js" */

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
      if (this.region.terrainAt.has(hexAt(point))) this.pick(hexAt(point));
    });

    // Marks have a drawing of their own, so that moving one does not repaint the whole map.
    const viewBox = this.drawing.getAttribute("viewBox") ?? "";
    const overlay = svgElement("svg", { class: "map-marks", viewBox, "aria-hidden": "true" });
    this.marks = svgElement("g", {});
    this.outline = svgElement("path", { class: "cursor" });
    overlay.append(this.marks, this.outline);
    this.drawing.after(overlay);

    /** The Warden's drawing, legend and key. In the players' view they are off the page. */
    this.parts = [
      { whole: /** @type {Element} */ (this.drawing), known: knownDrawing },
      ...findAll(".map-legend", holder).map((whole) => ({ whole, known: knownLegend })),
      ...findAll(".map-key", holder).map((whole) => ({ whole, known: knownKey })),
    ].map((part) => ({ ...part, shown: part.whole }));
    /** What those parts were last drawn from. */
    this.drawnFrom = "";

    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.setAttribute("aria-label", say("map.keys", this.region));
    frame.onkeydown = (event) => this.press(event);
    for (const button of findAll("[data-zoom]", holder)) {
      button.onclick = () => this.panZoom.zoom(ZOOMS[button.dataset.zoom ?? ""]);
    }
  }

  /** @param {string} hex */
  pick(hex) {
    this.point(hex);
    this.picked(hex);
  }

  /** @param {string} hex Empty for none. */
  point(hex) {
    this.cursor = hex;
    this.outline.setAttribute("d", hex && hexOutline(hex));
  }

  /** @param {string} hex */
  bringIntoView(hex) {
    this.panZoom.show(hexCentre(hex));
  }

  /** @param {Knowledge} knowledge */
  showAs(knowledge) {
    const { players, seen, found } = (this.knowledge = knowledge);
    const source = players ? JSON.stringify([seen && [...seen], found]) : "";
    if (source === this.drawnFrom) return;
    this.drawnFrom = source;
    this.announcer.textContent = "";
    for (const part of this.parts) {
      const next = players ? part.known(part.whole, this.region, knowledge) : part.whole;
      part.shown.replaceWith(next);
      part.shown = next;
    }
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
   * It jumps over gaps in the grid.
   * @param {number} across
   * @param {number} down
   */
  moveCursor(across, down) {
    const { cursor, region } = this;
    const hexes = [...region.terrainAt.keys()].sort();
    const ahead = Array.from({ length: 99 }, (_, n) =>
      hexBeside(cursor, across * (n + 1), down * (n + 1)),
    );
    const hex = cursor ? (ahead.find((each) => region.terrainAt.has(each)) ?? cursor) : hexes[0];
    this.point(hex);
    this.bringIntoView(hex);
    const summary = hexSummary(region, hex, this.knowledge);
    this.announcer.textContent = `${say("map.hex", { number: hex })}: ${summary}`;
  }
}
