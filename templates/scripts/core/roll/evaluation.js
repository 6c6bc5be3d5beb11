// Evaluates one row from left to right. roll/evaluation.py does the same.

import { LIMITS } from "../built.js";
import { Refusal } from "../dice.js";
import { BETWEEN_CELLS, resultText } from "./result.js";
import { say } from "../strings.js";
import { foldCase, nodesIn } from "../table.js";
import { articleFor, asList, capitalised, capitalisedParts, wholeNumber } from "./words.js";

/** @import { Dice } from "../dice.js" */
/** @import { Part, RollRequest, RollResult } from "./result.js" */
/** @import { Throw } from "../seeded-random.js" */
/** @import { Cell, RollNode, TableData } from "../table.js" */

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
 * @property {(number[] | undefined)[]} [kept] For a generator, the totals of fields to keep.
 * @property {Value} [key] Names the row, which is then read with no roll.
 * @property {Map<string, Set<number>>} [taken] For `different`: each column's rows so far.
 * @property {boolean} [isAgain]
 * @property {number} [number] The last number rolled, for plurals.
 */
/**
 * @typedef {object} TableRoller
 * @property {(request: RollRequest, context: Context) => Steps<Value>} rollTable
 * @property {(request: RollRequest & {dice: Dice}) => RollResult} rollDice
 * @property {(rolls: number, length: number) => void} count
 * @property {boolean} isWhole Set once the parts of a result depend on each other.
 */

/** @type {Record<string, (left: number, right: number) => number>} */
const OPERATIONS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.floor(left / right),
};

/**
 * @param {string} text
 * @returns {Value}
 */
function valueOf(text) {
  return { parts: text ? [text] : [], number: wholeNumber(text) };
}

/** @param {Value} value */
export function valueName(value) {
  return resultText(value.firstCell ?? value);
}

/** Each cell is evaluated at most once. */
export class RowEvaluation {
  /**
   * @param {TableRoller} roller
   * @param {RollResult} result
   * @param {Cell[]} cells
   * @param {Context} context
   * @param {TableData} [table]
   * @param {Record<string, string>} [choices]
   */
  constructor(roller, result, cells, context, table, choices = result.request.choices) {
    this.roller = roller;
    this.result = result;
    this.cells = cells;
    this.context = context;
    this.table = table;
    this.request = { ...result.request, choices };
    this.choices = choices;
    this.lastNumber = context.number;
    /** @type {Value[]} */
    this.values = [];
    /** @type {Map<string, Value>} */
    this.names = new Map();
  }

  /**
   * Writes some cells into the result.
   * @param {number[]} wanted
   * @param {Map<number, string>} [prefixes]
   * @returns {Steps<void>}
   */
  *show(wanted, prefixes) {
    const shown = this.result.parts;
    for (const index of wanted) {
      const { parts } = yield this.cell(index);
      if (parts.length && shown.length) shown.push(BETWEEN_CELLS);
      const prefix = prefixes?.get(index);
      if (prefix) shown.push(prefix);
      shown.push(...parts);
    }
  }

  /**
   * @param {number} index
   * @returns {Steps<Value>}
   */
  *cell(index) {
    if (this.values[index]) return this.values[index];
    for (const earlier of this.neededBefore(index)) this.keepUnshown(yield this.cell(earlier));
    /** @type {Value[]} */
    const values = [];
    for (const piece of [this.cells[index]].flat()) {
      values.push(typeof piece === "string" ? valueOf(piece) : yield this.roll(piece));
    }
    const value = values.length === 1 ? values[0] : { parts: values.flatMap(({ parts }) => parts) };
    for (const part of value.parts) if (typeof part === "string") this.roller.count(0, part.length);
    const [label, chooses] = this.table?.fields?.[index] ?? [];
    if (label) this.remember(label, value, chooses);
    return (this.values[index] = value);
  }

  /**
   * A column that is read by itself may need what the cells before it remember.
   * @param {number} index
   */
  neededBefore(index) {
    const waiting = [...this.cells.keys()].filter((each) => each < index && !this.values[each]);
    if (this.table?.fields || !waiting.length) return waiting;
    const uses = nodesIn([this.cells[index]]).some(({ kind }) => /recall|plural/.test(kind));
    return uses && this.table?.read === "across" ? waiting : [];
  }

  /**
   * @param {RollNode} node
   * @returns {Steps<Value>}
   */
  *roll(node) {
    this.roller.count(1, 0);
    const isPlain =
      node.kind === "table" ? !(node.modifier || node.key) : /dice|text/.test(node.kind);
    this.roller.isWhole ||= !isPlain;
    const value = yield this.evaluate(node);
    this.lastNumber = value.number ?? this.lastNumber;
    return value;
  }

  /**
   * @param {RollNode} node
   * @returns {Steps<Value>}
   */
  *evaluate(node) {
    switch (node.kind) {
      case "text":
        return valueOf(node.words);
      case "dice": {
        const thrown = this.roller.rollDice({ dice: node.dice });
        return { parts: [thrown], number: thrown.total };
      }
      case "recall":
        return yield this.recall(node.name, node.column);
      case "sum": {
        const [left, right] = [yield this.number(node.left), yield this.number(node.right)];
        const number = OPERATIONS[node.operator](left, right);
        if (Math.abs(number) >= 10 ** LIMITS.DIGITS)
          throw new Refusal(say("roller.too_large", LIMITS));
        return valueOf(`${number}`);
      }
      case "table":
      case "again":
        return yield this.rollTable(node);
      case "list":
        return yield this.repeat(node);
      case "one-of": {
        /** @type {Dice} */
        const dice = { text: "", terms: [[1, node.options.length, 1, 0, 1]], constant: 0 };
        return valueOf(node.options[(this.roller.rollDice({ dice }).total ?? 0) - 1]);
      }
      case "as": {
        const value = yield this.evaluate(node.roll);
        this.remember(node.name, value, node.chooses);
        return value;
      }
      case "capital": {
        const value = yield this.evaluate(node.roll);
        return { ...value, parts: capitalisedParts(value.parts) };
      }
      case "article": {
        this.lastNumber = 1;
        const value = yield this.evaluate(node.roll);
        const article = articleFor(resultText(value));
        const lead = node.capital ? capitalised(article) : article;
        return { ...value, parts: [`${lead} `, ...value.parts] };
      }
      case "plural":
        return valueOf(node.forms[(this.lastNumber ?? 1) === 1 ? 0 : 1]);
    }
  }

  /**
   * @param {string} name
   * @param {Value} value
   * @param {boolean} [chooses] Whether the project has a choice of this name.
   */
  remember(name, value, chooses) {
    this.names.set(foldCase(name), value);
    if (chooses) this.choices = { ...this.choices, [foldCase(name)]: valueName(value) };
  }

  /**
   * @param {string} name
   * @param {string} [column]
   * @returns {Steps<Value>}
   */
  *recall(name, column) {
    let value = /** @type {Value} */ (this.names.get(foldCase(name)));
    const { row } = value;
    if (column && row?.table) {
      const index = row.table.columns.indexOf(column);
      const isNew = !row.values[index];
      value = yield row.cell(index);
      if (isNew) this.keepUnshown(value);
    }
    return { ...value, parts: [resultText(value)] };
  }

  /**
   * Text that is no number counts as 0; the check reports where that can happen.
   * @param {RollNode} amount
   * @returns {Steps<number>}
   */
  *number(amount) {
    return wholeNumber(valueName(this.keepUnshown(yield this.evaluate(amount)))) ?? 0;
  }

  /**
   * @param {RollNode} node A table, or `again`.
   * @param {Context["taken"]} [taken]
   * @returns {Steps<Value>}
   */
  *rollTable(node, taken) {
    if (node.kind !== "table") {
      const context = { taken: taken ?? this.context.taken, number: this.lastNumber };
      return yield this.roller.rollTable(this.request, { ...context, isAgain: true });
    }
    const { table, home, column, variant } = node;
    /** @type {RollRequest} */
    const request = { table, home, column, variant, choices: this.choices };
    if (node.modifier) request.modifier = yield this.number(node.modifier);
    const key = node.key && this.keepUnshown(yield this.evaluate(node.key));
    return yield this.roller.rollTable(request, { key, taken, number: this.lastNumber });
  }

  /**
   * @param {RollNode & {kind: "list"}} node
   * @returns {Steps<Value>}
   */
  *repeat(node) {
    const times = Math.max(0, yield this.number(node.times));
    if (times > LIMITS.REPEATS) throw new Refusal(say("roller.long_list", LIMITS));
    this.roller.count(times, 0);
    const taken = node.different ? new Map() : undefined;
    const items = [];
    while (items.length < times) {
      this.lastNumber = 1;
      items.push(...(yield this.rollTable(node.roll, taken)).parts);
    }
    this.lastNumber = times;
    return { parts: asList(items) };
  }

  /** @param {Value} value */
  keepUnshown(value) {
    for (const part of value.parts) {
      if (typeof part !== "string") (this.result.unshown ??= []).push(part);
    }
    return value;
  }
}
