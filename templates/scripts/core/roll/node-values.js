// What each form of ((roll)) gives, within a row. roll/node_values.py does the same.

import { LIMITS } from "../built.js";
import { Refusal } from "../dice.js";
import { say } from "../strings.js";
import { foldCase } from "../table.js";
import { resultText } from "./result.js";
import { valueName, valueFrom } from "./value.js";
import { articleFor, asList, capitalised, capitalisedParts, wholeNumber } from "./words.js";

/** @import { Dice } from "../dice.js" */
/** @import { RollNode } from "../table.js" */
/** @import { RowEvaluation } from "./evaluation.js" */
/** @import { RollRequest } from "./result.js" */
/** @import { Context, Steps, Value } from "./value.js" */

/** @type {Record<string, (left: number, right: number) => number>} */
const OPERATIONS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.floor(left / right),
};

/**
 * @param {RowEvaluation} row
 * @param {RollNode} node
 * @returns {Steps<Value>}
 */
export function* evaluateNode(row, node) {
  switch (node.kind) {
    case "text":
      return valueFrom(node.words);
    case "dice": {
      const thrown = row.roller.rollDice({ dice: node.dice });
      return { parts: [thrown], number: thrown.total };
    }
    case "recall":
      return yield recall(row, node.name, node.column);
    case "sum": {
      const [left, right] = [yield numberFrom(row, node.left), yield numberFrom(row, node.right)];
      const number = OPERATIONS[node.operator](left, right);
      if (Math.abs(number) >= 10 ** LIMITS.DIGITS)
        throw new Refusal(say("roller.too_large", LIMITS));
      return valueFrom(`${number}`);
    }
    case "table":
    case "again":
      return yield rollReference(row, node);
    case "list":
      return yield repeat(row, node);
    case "one-of": {
      /** @type {Dice} */
      const dice = { text: "", terms: [[1, node.options.length, 1, 0, 1]], constant: 0 };
      return valueFrom(node.options[(row.roller.rollDice({ dice }).total ?? 0) - 1]);
    }
    case "as": {
      const value = yield evaluateNode(row, node.roll);
      row.remember(node.name, value, node.chooses);
      return value;
    }
    case "capital": {
      const value = yield evaluateNode(row, node.roll);
      return { ...value, parts: capitalisedParts(value.parts) };
    }
    case "article": {
      row.lastNumber = 1;
      const value = yield evaluateNode(row, node.roll);
      const article = articleFor(resultText(value));
      const lead = node.capital ? capitalised(article) : article;
      return { ...value, parts: [`${lead} `, ...value.parts] };
    }
    case "plural":
      return valueFrom(node.forms[(row.lastNumber ?? 1) === 1 ? 0 : 1]);
  }
}

/**
 * @param {RowEvaluation} row
 * @param {string} name
 * @param {string} [column]
 * @returns {Steps<Value>}
 */
function* recall(row, name, column) {
  let value = /** @type {Value} */ (row.names.get(foldCase(name)));
  const { row: source } = value;
  if (column && source?.table) {
    const index = source.table.columns.indexOf(column);
    const isNew = !source.values[index];
    value = yield source.cell(index);
    if (isNew) row.keepUnshown(value);
  }
  return { ...value, parts: [resultText(value)] };
}

/**
 * Text that is no number counts as 0; the check reports where that can happen.
 * @param {RowEvaluation} row
 * @param {RollNode} amount
 * @returns {Steps<number>}
 */
function* numberFrom(row, amount) {
  return wholeNumber(valueName(row.keepUnshown(yield evaluateNode(row, amount)))) ?? 0;
}

/**
 * @param {RowEvaluation} row
 * @param {RollNode} node A table, or `again`.
 * @param {Context["taken"]} [taken]
 * @returns {Steps<Value>}
 */
function* rollReference(row, node, taken) {
  if (node.kind !== "table") {
    const context = { taken: taken ?? row.context.taken, number: row.lastNumber };
    return yield row.roller.rollTable(row.request, { ...context, isAgain: true });
  }
  const { table, home, column, variant } = node;
  /** @type {RollRequest} */
  const request = { table, home, column, variant, choices: row.choices };
  if (node.modifier) request.modifier = yield numberFrom(row, node.modifier);
  const key = node.key && row.keepUnshown(yield evaluateNode(row, node.key));
  return yield row.roller.rollTable(request, { key, taken, number: row.lastNumber });
}

/**
 * @param {RowEvaluation} row
 * @param {RollNode & {kind: "list"}} node
 * @returns {Steps<Value>}
 */
function* repeat(row, node) {
  const times = Math.max(0, yield numberFrom(row, node.times));
  if (times > LIMITS.REPEATS) throw new Refusal(say("roller.long_list", LIMITS));
  row.roller.count(times, 0);
  const taken = node.different ? new Map() : undefined;
  const items = [];
  while (items.length < times) {
    row.lastNumber = 1;
    items.push(...(yield rollReference(row, node.roll, taken)).parts);
  }
  row.lastNumber = times;
  return { parts: asList(items) };
}
