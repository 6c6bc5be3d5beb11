// One printed page: a panel's heading, its bands of columns, and the credits.

import { copyOf } from "../../common/elements.js";
import { element, findAll } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { filledTemplate } from "../figures.js";
import { GAP, GUTTER } from "./packing.js";
import { fold } from "./pieces.js";

/** @import { Column } from "./packing.js" */
/** @import { Piece } from "./pieces.js" */
/** @typedef {{number: number, title: string, game: string, look: string, credits: HTMLElement}} Heading */

const POINTS_IN_PIXEL = 0.75;
/** Kept free, since a printer's text is never quite a monitor's. */
const SPARE_PIXELS = 4;
/** In ems, the most that is added to a row, and to the gap between two blocks. */
const MOST_AIR = 0.7;
const MOST_EXTRA_GAP = 1.2;

export class PanelPage {
  /**
   * @param {HTMLElement} bench Where it stands while it is fitted.
   * @param {Heading} heading Its number is 0 if it has none.
   */
  constructor(bench, { number, title, game, look, credits }) {
    const head = filledTemplate("mine-head", { title, game });
    head.className = look;
    if (!head.classList.contains("players")) head.querySelector(".side")?.remove();
    for (const mark of findAll(".number", head)) {
      if (number) mark.textContent = `${number}`;
      else mark.remove();
    }
    const foot = copyOf(credits);
    for (const link of findAll("a", foot)) link.replaceWith(...link.childNodes);
    this.room = element("div", { class: "room" });
    this.element = element(
      "div",
      { class: "page" },
      element("section", { class: "panel" }, head, this.room),
      foot,
    );
    this.leaf = bench.appendChild(element("div", {}, this.element));
    const { width, height } = this.room.getBoundingClientRect();
    /** In points, like `height`. */
    this.width = width * POINTS_IN_PIXEL;
    this.height = (height - SPARE_PIXELS) * POINTS_IN_PIXEL;
    this.size = 0;
    this.stack = element("div");
  }

  /**
   * Returns the share of the room's height that they take, which is over 1 if they do not fit.
   * @param {Column[][]} bands
   * @param {Piece[]} pieces
   * @param {number} size
   * @param {(html: HTMLElement) => void} finish
   */
  fill(bands, pieces, size, finish) {
    const column = (/** @type {Column} */ { width, pieces: placed }) => {
      const blocks = placed.map(({ index, folds }) => {
        const html = copyOf(pieces[index].html);
        if (folds > 1) fold(html, folds);
        return html;
      });
      return element(
        "div",
        { class: "column", style: `width: ${width}em; gap: ${GAP}em` },
        ...blocks,
      );
    };
    const rows = bands.map((band) =>
      element("div", { class: "band", style: `gap: ${GUTTER}em` }, ...band.map(column)),
    );
    this.size = size;
    this.stack = element("div", { style: `font-size: ${size}pt; gap: ${GAP}em` }, ...rows);
    finish(this.stack);
    this.room.replaceChildren(this.stack);
    const isTooWide = findAll(".column", this.stack).some(
      (each) => each.scrollWidth > each.clientWidth + 2,
    );
    return Math.max(this.ems(this.stack) / (this.height / size), isTooWide ? 1.02 : 0);
  }

  /** Shares the spare height among the rows, and then the gaps, so that columns end level. */
  level() {
    const bands = findAll(".band", this.stack);
    const spare = Math.max(0, this.height / this.size - this.ems(this.stack));
    const total = bands.reduce((sum, band) => sum + this.ems(band), 0);
    const changes = bands.flatMap((band) => {
      const columns = findAll(".column", band).map((column) => {
        const [height, rows, gaps] = [
          this.ems(column),
          rowsDown(column),
          column.children.length - 1,
        ];
        return {
          column,
          height,
          rows,
          gaps,
          reach: height + rows * MOST_AIR + gaps * MOST_EXTRA_GAP,
        };
      });
      // No lower than every column can reach, but for any that could not even reach the tallest.
      const reaches = columns
        .map((each) => each.reach)
        .filter((each) => each >= this.ems(band) - 0.1);
      const reach = Math.min(...reaches);
      const foot = Math.min(this.ems(band) * (1 + spare / total), reach);
      return columns.map(({ column, height, rows, gaps }) => {
        const air = Math.min((foot - height) / (rows + gaps || 1), MOST_AIR);
        return {
          column,
          air,
          gap: Math.min((foot - height - air * rows) / (gaps || 1), MOST_EXTRA_GAP),
        };
      });
    });
    for (const share of [1, 0.8, 0.4, 0]) {
      for (const { column, air, gap } of changes) {
        column.classList.toggle("aired", share > 0);
        column.style.setProperty("--air", `${air * share}em`);
        column.style.gap = `${GAP + gap * share}em`;
      }
      if (this.ems(this.stack) <= (this.height + 1) / this.size) break;
    }
  }

  /** For a panel with nothing to hold. */
  rule() {
    const lines = Math.floor(((this.height / 72) * 25.4 - 8) / 8);
    const ruled = Array.from({ length: lines }, () => element("div", { class: "ruled" }));
    this.room.append(element("h2", {}, say("print.notes")), ...ruled);
  }

  /** @param {HTMLElement} part */
  ems(part) {
    return (part.getBoundingClientRect().height * POINTS_IN_PIXEL) / this.size;
  }
}

/**
 * How many rows and items stand one below another.
 * @param {HTMLElement} column
 */
function rowsDown(column) {
  const rows = findAll("tbody > tr, li", column).filter(
    (row) => !row.closest(".folded > div + div"),
  );
  const share = (/** @type {HTMLElement} */ row) =>
    1 / Number(/** @type {HTMLElement} */ (row.closest(".block > div")).style.columnCount || 1);
  return rows.reduce((sum, row) => sum + share(row), 0);
}
