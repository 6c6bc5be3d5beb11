// What the steps of one roll hand to each other. roll/value.py has the same.

import { resultText } from "./result.js";
import { wholeNumber } from "./words.js";

/** @import { Throw } from "../seeded-random.js" */
/** @import { RowEvaluation } from "./evaluation.js" */
/** @import { KeptFields } from "./kept.js" */
/** @import { Part, RollRequest } from "./result.js" */

/**
 * A function that writes `yield other(…)` where it would call another such function, since a
 * chain of tables may be deeper than the stack. It yields a request to have its table loaded.
 * @template T
 * @typedef {Generator<Steps<unknown> | RollRequest, T, any>} Steps
 */
/**
 * What a node or a cell gave.
 * @typedef {object} Value
 * @property {Part[]} parts
 * @property {number} [total]
 * @property {Value} [firstCell] For a table's result, the first cell that was read.
 * @property {RowEvaluation} [row]
 * @property {number} [number] The number that it is, or that its first cell is.
 */
/**
 * What a request leaves out, because it holds only within the roll that is being made.
 * @typedef {object} Context
 * @property {Throw[]} [given] Dice that are already thrown.
 * @property {KeptFields} [kept] For a generator, the fields that are to stay.
 * @property {Value} [key] Names the row, which is then read with no roll.
 * @property {Map<string, Set<number>>} [taken] For `different`: each column's rows so far.
 * @property {boolean} [isAgain]
 * @property {number} [number] The last number rolled, for plurals.
 */

/**
 * @param {string} text
 * @returns {Value}
 */
export function valueFrom(text) {
  return { parts: text ? [text] : [], number: wholeNumber(text) };
}

/** @param {Value} value */
export function valueName(value) {
  return resultText(value.firstCell ?? value);
}
