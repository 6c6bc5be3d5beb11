// A table as web/data/tables.py hands it over, and what can be read off it.

import { countWhile, oddsOf, sumOfWays } from "./odds.js";
import { wholeNumber } from "./words.js";

/** @import { Dice } from "./dice.js" */
/** @import { DiceSource, Throw } from "./seeded-random.js" */

/**
 * A roll on a table. `home` is the page whose script holds that table; `key` is that of `at`.
 * @typedef {{kind: "table", table: string, home: string, column?: string, variant?: string,
 *   modifier?: RollNode, key?: RollNode}} TableNode
 */
/**
 * A ((roll)), as model/rolls/nodes.py describes it.
 * @typedef {TableNode
 *   | {kind: "text", words: string}
 *   | {kind: "dice", dice: Dice}
 *   | {kind: "recall", name: string, column?: string}
 *   | {kind: "sum", operator: string, left: RollNode, right: RollNode}
 *   | {kind: "again"}
 *   | {kind: "list", times: RollNode, roll: RollNode, different?: boolean}
 *   | {kind: "one-of", options: string[]}
 *   | {kind: "as", roll: RollNode, name: string, chooses?: boolean}
 *   | {kind: "capital", roll: RollNode}
 *   | {kind: "article", roll: RollNode, capital?: boolean}
 *   | {kind: "plural", forms: string[]}} RollNode
 */
/** @typedef {string | (string | RollNode & {text?: string})[]} Cell */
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
 * @property {[column: number, prefix: string][][]} [sparse] What each whole row shows.
 * @property {{result: string, times: number, becomes: Cell}} [streak]
 * @property {[result: string, meaning: string][]} [legend]
 * @property {string[]} [ladder]
 * @property {Spread["spans"]} [spans] A lookup table's labels, where they are ranges.
 * @property {[label: string, chooses: boolean][]} [fields] A generator has one row, with a cell
 *   for each of these. Its text, if it has one, is the last, and has no label.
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
  return cell.map(pieceText).join("");
}

/** @param {Cell[number]} piece */
function pieceText(piece) {
  if (typeof piece === "string") return piece;
  return piece.kind === "article" ? `${piece.capital ? "A" : "a"}(n) ${piece.text}` : piece.text;
}

/**
 * The rolls in some cells, and the rolls within those.
 * @param {Cell[]} cells
 * @returns {RollNode[]}
 */
export function nodesIn(cells) {
  const nodes = cells.flat().filter((piece) => typeof piece !== "string");
  for (const node of nodes) nodes.push(...Object.values(node).filter((each) => each.kind));
  return nodes;
}

/** @param {TableData} table */
export function referencesIn({ rows, streak }) {
  const nodes = nodesIn([...rows.flat(), streak?.becomes ?? ""]);
  const tables = nodes.filter((node) => node.kind === "table");
  return tables.map(({ table, home, column }) => ({ table, home, column }));
}

/**
 * Of a table whose columns are read singly, only that column counts.
 * @param {TableData} table
 * @param {number} row
 * @param {number} column
 */
export function rollsAgain({ rows, read }, row, column) {
  const cells = column < 0 || read === "across" ? rows[row] : [rows[row][column]];
  return nodesIn(cells).some(({ kind }) => kind === "again");
}

/**
 * The row that `at` reads, as model/rolls/row_index.py finds it.
 * @param {TableData} table
 * @param {string | undefined} variant
 * @param {string} name
 * @param {number} [total]
 */
export function findRow(table, variant, name, total) {
  const { spreads, rows, options, spans = [] } = table;
  let number = wholeNumber(name);
  if (number === undefined) {
    const named = findName(name, spreads.length ? rows.map(([cell]) => cellText(cell)) : options);
    if (named >= 0) return named;
    number = total;
  }
  const row = number === undefined ? null : rowAt(spreadOf(table, variant) ?? { spans }, number);
  return row === THROW_AGAIN ? null : row;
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
 * @param {Pick<Spread, "spans">} spread
 * @param {number} total
 */
export function rowAt({ spans }, total) {
  const span = spans[countWhile(spans, ([low]) => low <= total) - 1];
  return span && total <= span[1] ? span[2] : null;
}

/**
 * Throws for a row that is not passed over, as roll/draw.py does. Null if none is left.
 * @param {Spread} spread
 * @param {DiceSource} source
 * @param {number} modifier
 * @param {(row: number) => unknown} isPassedOver
 * @param {Throw} [given] Stands in for the first throw.
 * @returns {Throw & {row: number | null} | null}
 */
export function drawRow(spread, source, modifier, isPassedOver, given) {
  const isOpen = (/** @type {number | null} */ row) =>
    row === null || (row !== THROW_AGAIN && !isPassedOver(row));
  for (let count = 0; count < THROWS_BEFORE_COUNTING; count++) {
    const { total, faces } = (!count && given) || source.throw(spread.dice);
    const row = rowAt(spread, total + modifier);
    if (isOpen(row)) return { total: total + modifier, faces, row };
  }
  // The same odds as throwing on and on, when what is left is too rare to wait for.
  const odds = oddsOf(spread.dice);
  const rest = spread.spans.filter(([, , row]) => isOpen(row));
  const ways = rest.map(([low, high]) => odds.between(low - modifier, high - modifier));
  const whole = sumOfWays(ways);
  let way = whole && source.below(whole);
  for (const [index, [low, , row]] of rest.entries()) {
    if (way < ways[index])
      return { total: odds.nth(low - modifier, way) + modifier, faces: [], row };
    way -= ways[index];
  }
  return null;
}

/**
 * Draws one of the cards that are left, as roll/draw.py does. Null if there is none.
 * @param {Spread} spread
 * @param {DiceSource} source
 * @param {(card: number, row: number | null) => unknown} isLeft
 * @param {Throw} [given] A card drawn by hand, which counts even if it was drawn before.
 * @returns {Throw & {row: number | null} | null}
 */
export function drawCard(spread, source, isLeft, given) {
  const left = oddsOf(spread.dice).totals.filter((card) => isLeft(card, rowAt(spread, card)));
  const total = given?.total ?? (left.length && left[Number(source.below(BigInt(left.length)))]);
  return total ? { total, faces: [], row: rowAt(spread, total) } : null;
}
