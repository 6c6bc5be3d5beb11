// A table as web/data/tables.py hands it over, and what can be read off it.

/** @import { Dice } from "./dice.js" */
/** @import { DiceSource, Throw } from "./seeded-random.js" */

import { countWhile, oddsOf } from "./odds.js";

/** @import { Dice } from "./dice.js" */
/** @import { DiceSource, Throw } from "./seeded-random.js" */

/**
 * A ((reference)). `home` is the page whose script holds that table.
 * @typedef {{text: string, table: string, home: string, column?: string, variant?: string}} Reference
 */
/** @typedef {string | (string | Dice | Reference)[]} Cell */
/**
 * One way of rolling a table. `spans` ascend; a total outside them gives no result.
 * @typedef {object} Spread
 * @property {string} name The variant's; empty for the plain roll.
 * @property {string} title
 * @property {Dice} dice
 * @property {[low: number, high: number, row: number][]} spans
 */
/**
 * @typedef {object} TableData
 * @property {string} id
 * @property {string} title
 * @property {string} home
 * @property {string} anchor
 * @property {Spread[]} spreads The plain roll, then each variant; none for a lookup table.
 * @property {Cell[][]} rows
 * @property {string[]} columns
 * @property {"across" | "pick" | "each"} read
 * @property {string} [choice]
 * @property {string[]} [options] A lookup table's row labels, or a `pick` table's columns.
 * @property {[low: number, high: number]} [modifier]
 * @property {boolean} [unique]
 * @property {{result: string, times: number, becomes: Cell}} [streak]
 * @property {[result: string, meaning: string][]} [legend]
 * @property {string[]} [ladder]
 */

/** In a span, in place of a row: the dice are thrown again. */
export const THROW_AGAIN = -1;

const THROWS_BEFORE_COUNTING = 32;

/** @param {string} name */
export function foldCase(name) {
  return name.trim().toUpperCase().toLowerCase();
}

/**
 * The index of a column, option or result, whatever its letter case; -1 if it is not there.
 * @param {string | undefined} name
 * @param {string[]} [names]
 */
export function findName(name, names = []) {
  const wanted = foldCase(name ?? "");
  return names.findIndex((each) => foldCase(each) === wanted);
}

/**
 * A cell as plain text; a roll stands as what its brackets hold.
 * @param {Cell} cell
 */
export function cellText(cell) {
  if (typeof cell === "string") return cell;
  return cell.map((piece) => (typeof piece === "string" ? piece : piece.text)).join("");
}

/** @param {TableData} table */
export function referencesIn({ rows, streak }) {
  const pieces = [rows, streak?.becomes ?? ""].flat(3);
  return pieces.filter((piece) => typeof piece !== "string" && "table" in piece);
}

/**
 * @param {Record<string, string>} choices
 * @param {string} name
 */
export function chosenOption(choices, name) {
  return Object.hasOwn(choices, name) ? choices[name] : "";
}

/**
 * @param {TableData} table
 * @param {string} [variant]
 */
export function spreadOf(table, variant) {
  return (
    table.spreads[
      findName(
        variant,
        table.spreads.map(({ name }) => name),
      )
    ] ?? table.spreads[0]
  );
}

/**
 * What applies when no modifier is given: the nearest to 0 that the table allows.
 * @param {TableData} table
 */
export function usualModifier({ modifier: [low, high] = [0, 0] }) {
  return Math.min(Math.max(0, low), high);
}

/**
 * The row that a modified total leads to: an index, THROW_AGAIN, or null for no result.
 * @param {Spread} spread
 * @param {number} total
 */
export function rowAt({ spans }, total) {
  const span = spans[countWhile(spans, ([low]) => low <= total) - 1];
  return span && total <= span[1] ? span[2] : null;
}

/**
 * Throws for a row that is not in `drawn`, as roll/draw.py does. Null if none is left.
 * @param {Spread} spread
 * @param {DiceSource} source
 * @param {number} modifier
 * @param {Set<number>} drawn
 * @param {Throw} [given] Stands in for the first throw.
 * @returns {Throw & {row: number | null} | null}
 */
export function drawRow(spread, source, modifier, drawn, given) {
  const isOpen = (/** @type {number | null} */ row) =>
    row === null || (row !== THROW_AGAIN && !drawn.has(row));
  for (let count = 0; count < THROWS_BEFORE_COUNTING; count++) {
    const { total, faces } = (!count && given) || source.throw(spread.dice);
    const row = rowAt(spread, total + modifier);
    if (isOpen(row)) return { total: total + modifier, faces, row };
  }
  // The same odds as throwing on and on, when what is left is too rare to wait for.
  const odds = oddsOf(spread.dice);
  const rest = spread.spans.filter(([, , row]) => isOpen(row));
  const ways = rest.map(([low, high]) => odds.between(low - modifier, high - modifier));
  const whole = ways.reduce((sum, more) => sum + more, 0n);
  let way = whole && source.below(whole);
  for (const [index, [low, , row]] of rest.entries()) {
    if (way < ways[index])
      return { total: odds.nth(low - modifier, way) + modifier, faces: [], row };
    way -= ways[index];
  }
  return null;
}
