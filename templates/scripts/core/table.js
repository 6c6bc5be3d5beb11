// A table as web/data/tables.py hands it over, and what can be read off it.

import { countWhile } from "./odds.js";
import { wholeNumber } from "./roll/words.js";

/** @import { EntryReference } from "../common/entries-in-result.js" */
/** @import { Dice } from "./dice.js" */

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
 * @typedef {object} Flower
 * @property {number} start
 * @property {[low: number, high: number, to: number[]][]} moves Where they lead from each hex.
 * @property {string[]} shares Each row's weight in the long run.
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
 * @property {Flower} [flower] Its spread has the dice that move the marker, and each row's hexes.
 * @property {[result: string, meaning: string][]} [legend]
 * @property {string[]} [ladder]
 * @property {{tag: string, columns: string[]}} [secret] What only the Warden's edition has.
 * @property {EntryReference[]} [entries] For a table of entries, one for each row.
 * @property {[row: number, column: number, words: string, entry: EntryReference][]} [links]
 * @property {import("../collection/query.js").Facet[]} [facets] A collection's fields.
 * @property {string[]} [pictures] The address of each entry's picture, from the site's root.
 * @property {Record<string, string>} [printed] How a cell with rolls reads, by "row column".
 * @property {string[]} [texts] The description of each entry in a collection.
 * @property {Spread["spans"]} [spans] A lookup table's labels, where they are ranges.
 * @property {[label: string, chooses: boolean][]} [fields] A generator has one row, with a cell
 *   for each of these. Its text, if it has one, is the last, and has no label.
 */

/** In a span, in place of a row: the dice are thrown again. */
export const THROW_AGAIN = -1;

/** @param {string} name */
export function foldCase(name) {
  return name.trim().toUpperCase().toLowerCase();
}

/**
 * @param {string} name
 * @param {string} other
 */
export function isSameName(name, other) {
  return foldCase(name) === foldCase(other);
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
  return table.spreads.find(({ name }) => isSameName(name, variant ?? "")) ?? table.spreads[0];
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
