// How tall each piece is at any width, in ems, from laying it out at a few widths.

import { copyOf } from "../../common/elements.js";
import { element } from "../../core/dom.js";
import { foldableRows } from "./pieces.js";

/** @import { Piece } from "./pieces.js" */
/**
 * @typedef {object} Measure
 * @property {number} least The narrowest that it can be.
 * @property {number[]} heights At each of WIDTHS.
 * @property {number[][]} rows At each of WIDTHS, the top of each row that can be folded, and the
 *   foot of the last.
 * @property {boolean} isText It has no table, and so can be set in columns.
 */

const WIDTHS = [6, 8.5, 11.5, 15, 19, 24, 31, 41, 56, 90];
const EM = 14;
/** Wider than this, words are broken wherever they must be. */
const WIDEST_UNBROKEN = 60;
const NARROWEST_TEXT = 17;
const FOLD_GAP = 0.8;
const FEWEST_ROWS_IN_FOLD = 4;
const MOST_FOLDS = 10;
/** What a fold must save, as a share of the height, to be worth the reader's trouble. */
const FOLD_SAVING = 0.85;

export class Measures {
  /** @param {HTMLElement} bench Out of sight, with the print styles. */
  constructor(bench) {
    this.bench = bench;
    /** @type {WeakMap<Piece, Measure>} */
    this.known = new WeakMap();
  }

  /**
   * Measures those that are new.
   * @param {Piece[]} pieces
   * @param {number} widest In ems, the most room that there will be.
   */
  async of(pieces, widest) {
    const limit = Math.min(widest, WIDEST_UNBROKEN);
    const isDue = (/** @type {Piece} */ piece) =>
      (this.known.get(piece)?.least ?? Infinity) > limit;
    const fresh = [...new Set(pieces.filter(isDue))];
    const copies = fresh.map(({ html }) => copyOf(html));
    const galley = element("div", { style: `font-size: ${EM}px; width: 0` }, ...copies);
    this.bench.append(galley);
    for (const copy of copies) copy.style.minWidth = "min-content";
    // Laying it out starts any font loading that it needs.
    galley.getBoundingClientRect();
    await document.fonts.ready;
    const leasts = copies.map((copy) => copy.getBoundingClientRect().width / EM);
    const rows = copies.map(foldableRows);
    const measures = copies.map((copy, index) => {
      const isCrowded = leasts[index] > limit;
      if (isCrowded) for (const html of [copy, fresh[index].html]) html.classList.add("crowded");
      const least = isCrowded
        ? Math.min(limit, copy.querySelector("table") ? limit : NARROWEST_TEXT)
        : leasts[index];
      copy.style.minWidth = `${least}em`;
      /** @type {Measure} */
      const measure = { least, heights: [], rows: [], isText: !copy.querySelector("table") };
      this.known.set(fresh[index], measure);
      return measure;
    });
    for (const width of fresh.length ? WIDTHS : []) {
      galley.style.width = `${width}em`;
      measures.forEach((measure, index) => {
        measure.heights.push(copies[index].getBoundingClientRect().height / EM);
        const boxes = rows[index].map((row) => row.getBoundingClientRect());
        const edges = [
          ...boxes.map(({ top }) => top),
          ...boxes.slice(-1).map(({ bottom }) => bottom),
        ];
        measure.rows.push(edges.map((edge) => edge / EM));
      });
    }
    galley.remove();
    return pieces.map((piece) => /** @type {Measure} */ (this.known.get(piece)));
  }
}

/**
 * The best way to set a piece in a column. Its height is infinite if it is too wide.
 * @param {Measure} measure
 * @param {number} width
 * @param {boolean} mayFold
 */
export function settingAt({ least, heights, rows, isText }, width, mayFold) {
  if (width < least) return { height: Infinity, folds: 1 };
  let best = { height: between(width, (at) => heights[at]), folds: 1 };
  const count = rows[0].length - 1;
  const span = (
    /** @type {number} */ within,
    /** @type {number} */ from,
    /** @type {number} */ to,
  ) => between(within, (at) => rows[at][Math.min(to, count)] - rows[at][from]);
  const most = isText ? width / NARROWEST_TEXT : Math.min(count / FEWEST_ROWS_IN_FOLD, MOST_FOLDS);
  const around = isText || most < 2 ? 0 : best.height - span(width, 0, count);
  for (let folds = 2; mayFold && folds <= most; folds++) {
    const part = (width - FOLD_GAP * (folds - 1)) / folds;
    if (part < Math.max(least, WIDTHS[0])) break;
    let tallest = isText ? between(part, (at) => heights[at]) / folds + 2.5 : 0;
    const each = Math.ceil(count / folds);
    for (let from = 0; from < count; from += each)
      tallest = Math.max(tallest, span(part, from, from + each));
    if (around + tallest < best.height * FOLD_SAVING) best = { height: around + tallest, folds };
  }
  return best;
}

/**
 * Whether a table would have only a word or two on each of many lines.
 * @param {Measure} measure
 * @param {number} width
 */
export function isCramped({ least, heights, isText }, width) {
  const isTall = between(width, (at) => heights[at]) > heights[heights.length - 1] * 1.8;
  return !isText && isTall && width < least * 1.4;
}

/**
 * A measurement at any width, from those on either side.
 * @param {number} width
 * @param {(at: number) => number} measured
 */
function between(width, measured) {
  const above = WIDTHS.findIndex((each) => each >= width);
  if (above < 1) return measured(above ? WIDTHS.length - 1 : 0);
  // Text is about as tall as it is narrow, so the line is drawn through the inverse widths.
  const share = (1 / width - 1 / WIDTHS[above]) / (1 / WIDTHS[above - 1] - 1 / WIDTHS[above]);
  return measured(above) + share * (measured(above - 1) - measured(above));
}
