// Packs measured pieces into a panel, in order. A panel is a stack of bands, and a band is a row of
// columns, each some twelfths wide. Lengths are in ems.

import { isCramped, settingAt } from "./measure.js";

/** @import { Measure } from "./measure.js" */
/** @typedef {{width: number, pieces: {index: number, folds: number}[]}} Column */
/** @typedef {{spans: number[][], folds: boolean, bands: boolean, cramps?: boolean}} Freedom */
/** @typedef {{cost: number, height: number, from: number, span: number, before?: Step}} Step */

export const GUTTER = 1.4;
export const GAP = 0.9;
const TWELFTHS = 12;
const NARROWEST = 10;
/** A further band must save this much height, since it makes the order harder to follow. */
const BAND_COST = 2;
const ANY_SPANS = [[12, 6, 4, 3, 8, 9, 5, 7]];

/** @type {Freedom[]} From the tidiest to the tightest. The columns of a band share one list of spans. */
export const FREEDOMS = [
  { spans: [[12], [6], [4], [3]], folds: false, bands: false },
  { spans: ANY_SPANS, folds: true, bands: false },
  { spans: ANY_SPANS, folds: true, bands: true },
  { spans: ANY_SPANS, folds: true, bands: true, cramps: true },
];

export class Packer {
  /**
   * @param {Measure[]} measures
   * @param {number} width
   * @param {number} height
   * @param {Freedom} freedom
   */
  constructor(measures, width, height, freedom) {
    this.count = measures.length;
    this.height = height;
    this.freedom = freedom;
    /** By span. */
    this.widths = Array.from(
      { length: TWELFTHS + 1 },
      (_, span) => ((width + GUTTER) * span) / TWELFTHS - GUTTER,
    );
    /** By span, then by piece. */
    this.settings = this.widths.map((each, span) =>
      freedom.spans.flat().includes(span) && (each >= NARROWEST || span === TWELFTHS)
        ? measures.map((measure) =>
            !freedom.cramps && isCramped(measure, each)
              ? { height: Infinity, folds: 1 }
              : settingAt(measure, each, freedom.folds),
          )
        : [],
    );
    this.narrowestSpan = this.settings.findIndex((each) => each.length);
    /** @type {Step[][]} */
    this.knownBands = [];
  }

  /**
   * For each end, the last column of the lowest band that holds the pieces from `start` to there.
   * @param {number} start
   */
  bandsFrom(start) {
    if (this.knownBands[start]) return this.knownBands[start];
    /** @type {Step[]} */
    const lowest = [];
    for (const spans of this.freedom.spans) {
      /** @type {Step[][]} By the twelfths used, then by end. */
      const steps = this.widths.map(() => []);
      steps[0][start] = { cost: 0, height: 0, from: start, span: 0 };
      steps.forEach((ends, used) =>
        ends.forEach((before, from) => {
          for (const span of spans) {
            const left = TWELFTHS - used - span;
            if (left && !(left > 0 && left >= this.narrowestSpan)) continue;
            const settings = this.settings[span];
            const next = steps[used + span];
            for (let end = from + 1, own = -GAP; end <= settings.length; end++) {
              own += settings[end - 1].height + GAP;
              if (own > this.height) break;
              // The squares choose, among bands of one height, the one whose columns are most level.
              const height = Math.max(before.height, own);
              const cost = before.cost - before.height + height + (own * own * span) / 1e4;
              if (cost < (next[end]?.cost ?? Infinity))
                next[end] = { cost, height, from, span, before };
            }
          }
        }),
      );
      steps[TWELFTHS].forEach((step, end) => {
        if (step.cost < (lowest[end]?.cost ?? Infinity)) lowest[end] = step;
      });
    }
    return (this.knownBands[start] = lowest);
  }

  /**
   * For each end, the last band of the best panel that holds the pieces from `start` to there.
   * The list is as long as the most that fit.
   * @param {number} start
   */
  panelsFrom(start) {
    /** @type {Step[]} */
    const steps = [];
    steps[start] = { cost: 0, height: -GAP, from: start, span: 0 };
    for (let from = start; from < (this.freedom.bands ? steps.length : start + 1); from++) {
      const before = steps[from];
      if (!before) continue;
      this.bandsFrom(from).forEach((band, end) => {
        const height = before.height + GAP + band.height;
        const cost = before.cost + band.height + BAND_COST;
        if (height <= this.height && cost < (steps[end]?.cost ?? Infinity))
          steps[end] = { cost, height, from, span: TWELFTHS, before };
      });
    }
    return steps;
  }

  /** @returns {Column[][] | undefined} The bands of one panel with every piece, if they fit. */
  pack() {
    const last = this.panelsFrom(0)[this.count];
    if (!last) return undefined;
    return stretches(last, this.count).map((band) =>
      stretches(this.bandsFrom(band.from)[band.end], band.end).map(({ from, end, span }) => ({
        width: this.widths[span],
        pieces: this.settings[span]
          .slice(from, end)
          .map(({ folds }, n) => ({ index: from + n, folds })),
      })),
    );
  }

  /** Where each panel ends, if each takes all that it can. A piece that fits none has one to itself. */
  panelEnds() {
    const ends = [];
    for (let start = 0; start < this.count; ends.push(start))
      start = Math.max(this.panelsFrom(start).length - 1, start + 1);
    return ends;
  }

  /** @param {number} index */
  fitsAlone(index) {
    return this.settings[TWELFTHS][index].height <= this.height;
  }
}

/**
 * The steps that led to this one, in order, each with its end.
 * @param {Step} step
 * @param {number} end
 * @returns {{from: number, end: number, span: number}[]}
 */
function stretches({ from, span, before }, end) {
  return before ? [...stretches(before, from), { from, end, span }] : [];
}

/**
 * The largest size, to a tenth, that passes the test; `low` if none does.
 * @param {number} low
 * @param {number} high
 * @param {(size: number) => unknown} fits
 */
export function largestSize(low, high, fits) {
  if (fits(high)) return high;
  while (high - low > 0.1) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
