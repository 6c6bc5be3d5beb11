// Drives templates/map-viewer.html: a map whose hexes are picked by touch, mouse or keyboard.

import { findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { hexAt, hexBeside, hexCentre, hexOutline } from "./grid.js";
import { hexSummary } from "./hex-details.js";
import { markLegend } from "./legend.js";
import { PanZoom } from "./pan-zoom.js";
import { readRegion } from "./region.js";

/** @import { Knowledge } from "./hex-details.js" */

/** @type {Record<string, number>} */
const ZOOMS = { in: 1.5, out: 1 / 1.5, whole: 0 };
/** @type {Record<string, string>} */
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "whole" };
/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

export class MapViewer {
  /**
   * @param {HTMLElement} holder It holds the viewer, the legend and the key.
   * @param {{picked: (hex: string) => void, viewChosen: (players: boolean) => void}} listener
   */
  constructor(holder, { picked, viewChosen }) {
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
    this.fog = svgElement("path", { class: "fog" });
    this.drawing.querySelector(".numbers")?.after(this.fog);

    for (const [hex, { element }] of this.region.key) element.dataset.hex = hex;

    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.setAttribute("aria-label", say("map.keys", this.region));
    frame.onkeydown = (event) => this.press(event);
    for (const button of findAll("[data-zoom]", holder)) {
      button.onclick = () => this.panZoom.zoom(ZOOMS[button.dataset.zoom ?? ""]);
    }
    this.playersBox = /** @type {HTMLInputElement} */ (holder.querySelector(".map-tools input"));
    this.playersBox.onchange = () => viewChosen(this.playersBox.checked);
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
    const isUnseen = (/** @type {string} */ hex) => !!(players && seen && !seen.has(hex));
    this.playersBox.checked = players;
    this.holder.classList.toggle("players-view", players);
    for (const { classList, dataset } of findAll("[data-hex]", this.holder)) {
      classList.toggle("is-found", found.includes(dataset.hex ?? ""));
      classList.toggle("is-unseen", isUnseen(dataset.hex ?? ""));
    }
    markLegend(this.holder, this.region, knowledge);
    const fog = [...this.region.terrainAt.keys()].filter(isUnseen).map(hexOutline).join("");
    if (fog !== this.fog.getAttribute("d")) this.fog.setAttribute("d", fog);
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
