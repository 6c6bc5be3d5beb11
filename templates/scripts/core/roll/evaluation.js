// Evaluates one row's cells from left to right. roll/evaluation.py does the same.

import { foldCase, nodesIn } from "../table.js";
import { evaluateNode } from "./node-values.js";
import { BETWEEN_CELLS } from "./result.js";
import { valueName, valueFrom } from "./value.js";

/** @import { Cell, RollNode, TableData } from "../table.js" */
/** @import { RollResult } from "./result.js" */
/** @import { Roller } from "./roller.js" */
/** @import { Context, Steps, Value } from "./value.js" */

/** Each cell is evaluated at most once. */
export class RowEvaluation {
  /**
   * @param {Roller} roller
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
    /** @type {Record<string, string>} The choices that this row's own rolls have made. */
    this.chosen = {};
    this.lastNumber = context.number;
    /** @type {Value[]} */
    this.values = [];
    /** @type {Map<string, Value>} */
    this.names = new Map();
  }

  get choices() {
    return { ...this.request.choices, ...this.chosen };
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
      values.push(typeof piece === "string" ? valueFrom(piece) : yield this.roll(piece));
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
    const value = yield evaluateNode(this, node);
    this.lastNumber = value.number ?? this.lastNumber;
    return value;
  }

  /**
   * @param {string} name
   * @param {Value} value
   * @param {boolean} [chooses] Whether the project has a choice of this name.
   */
  remember(name, value, chooses) {
    this.names.set(foldCase(name), value);
    if (chooses) this.chosen = { ...this.chosen, [foldCase(name)]: valueName(value) };
  }

  /** @param {Value} value */
  keepUnshown(value) {
    for (const part of value.parts) {
      if (typeof part !== "string") (this.result.unshown ??= []).push(part);
    }
    return value;
  }
}
