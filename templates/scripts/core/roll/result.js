// What a roll gave. The log stores these as they are, so they hold only plain data.

/** @import { Dice } from "../dice.js" */
/** @import { RollNode } from "../table.js" */
/** @import { Making, Settings } from "./kept.js" */

/**
 * What to roll: a table by id, some dice, or a roll that stands in a page's text.
 * @typedef {object} RollRequest
 * @property {string} [table]
 * @property {number} [hex] A flower's marker is put here, with no roll.
 * @property {string} [home] Where the table can be loaded from.
 * @property {Dice} [dice]
 * @property {RollNode} [node]
 * @property {string} [title] What to call the node's result.
 * @property {string} [column]
 * @property {string} [variant]
 * @property {number} [modifier]
 * @property {string} [among] A digit for each row. Those with 0 are passed over.
 * @property {Record<string, string>} [choices] Options by choice name, in lower case.
 */
/** @typedef {{label: string, text: string} & Making} FieldResult A generator's field. */
/**
 * @typedef {object} RollResult
 * @property {RollRequest} request Rolling this again gives another result for the same place.
 * @property {Part[]} parts
 * @property {Settings["picks"]} [picks] What the controls showed. Only the outermost roll has them.
 * @property {RollResult[]} [unshown] Rolls that are not part of the text, such as a list's count.
 * @property {FieldResult[]} [fields] A generator's text comes last, with no label.
 * @property {boolean} [whole] Its parts depend on each other, so none can be rerolled alone.
 * @property {string} [title]
 * @property {string} [dice]
 * @property {number} [total] With the modifier.
 * @property {number} [thrown] For a flower, what its dice came to. The total is the hex reached.
 * @property {number} [modifier]
 * @property {number[]} [faces]
 * @property {string} [card] The card that was drawn. The total is its place in the deck.
 * @property {number | null} [row]
 * @property {string} [name] The first cell that was read, as plain text, after any streak.
 * @property {string} [option] The column or row that was chosen.
 * @property {string} [variant] Its title.
 * @property {"streak" | "ignored" | "empty"} [status]
 * @property {string} [meaning] What the table's legend says of the result.
 * @property {string} [pile] For a unique table or a deck, its key in `drawn`.
 * @property {boolean} [copied] Another result holds its row, or counts it for the streak.
 * @property {[before: number, after: number, needed: number]} [run] The length of its streak.
 *   For a flower, it is the hex that was left, the hex that was reached, and 0.
 */
/** @typedef {string | RollResult} Part */

export const BETWEEN_CELLS = " — ";

/**
 * A roll and every roll within it, shown or not, each with its depth.
 * @param {RollResult} result
 * @returns {Generator<[RollResult, number]>}
 */
export function* walkResult(result) {
  /** @type {[RollResult, number][]} */
  const waiting = [[result, 0]];
  for (let next; (next = waiting.pop());) {
    yield next;
    const [{ unshown = [], parts }, depth] = next;
    for (const part of [...unshown, ...parts].reverse()) {
      if (typeof part !== "string") waiting.push([part, depth + 1]);
    }
  }
}

/**
 * Plain, and fully resolved.
 * @param {{parts: Part[]}} result
 */
export function resultText({ parts }) {
  const waiting = [...parts].reverse();
  let text = "";
  for (let part; (part = waiting.pop()) !== undefined;) {
    if (typeof part === "string") text += part;
    else waiting.push(...[...part.parts].reverse());
  }
  return text;
}

/**
 * A roll and every roll within it, in reading order.
 * @param {RollResult} result
 */
export function rollsIn(result) {
  return [...walkResult(result)].map(([roll]) => roll);
}
