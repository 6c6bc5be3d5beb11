// Rolls on tables. roll/roller.py does the same, draw for draw.

import { LIMITS } from "../built.js";
import { Refusal } from "../dice.js";
import { drawCard, drawRow } from "./draw.js";
import { RowEvaluation, valueName } from "./evaluation.js";
import { countStreak, freshMemory, pileOf } from "./memory.js";
import { oddsOf } from "../odds.js";
import { resultText } from "./result.js";
import { say } from "../strings.js";
import {
  cellText,
  chosenOption,
  findName,
  findRow,
  foldCase,
  isSameName,
  rollsAgain,
  spreadOf,
  usualModifier,
} from "../table.js";
import { wholeNumber } from "./words.js";

/** @import { Dice } from "../dice.js" */
/** @import { Context, Steps, Value } from "./evaluation.js" */
/** @import { RollMemory } from "./memory.js" */
/** @import { RollRequest, RollResult } from "./result.js" */
/** @import { DiceSource, Throw } from "../seeded-random.js" */
/** @import { TableData } from "../table.js" */

export class Roller {
  /**
   * @param {Map<string, TableData>} tables
   * @param {DiceSource} source
   * @param {RollMemory} memory Changed by each roll.
   */
  constructor(tables, source, memory = freshMemory()) {
    this.tables = tables;
    this.source = source;
    this.memory = memory;
    this.rolls = this.length = 0;
    this.isWhole = false;
    /** @type {number[]} Totals that stand in for the next throws, while a field is kept. */
    this.keptTotals = [];
    /** @type {number[]} Every total of this roll so far, before modifiers. */
    this.totals = [];
  }

  /**
   * Every table that the roll reaches must be at hand.
   * @param {RollRequest} request
   * @param {Throw[]} [given] The table's own dice, before the modifier, if they are already
   *   thrown. A table that rolls for each column takes one throw a column.
   * @param {Context["kept"]} [kept] For a generator, the totals of each field that is to stay.
   */
  roll(request, given, kept) {
    const step = this.steps(request, given, kept).next();
    if (!step.done) throw new Refusal(say("roller.missing"));
    return step.value;
  }

  /**
   * As `roll`, but it pauses at each table that is not at hand, to let it load.
   * @param {RollRequest} request
   * @param {Throw[]} [given]
   * @param {Context["kept"]} [kept]
   * @returns {Generator<RollRequest, RollResult>}
   */
  *steps(request, given = [], kept = []) {
    const { dice, node } = request;
    Object.assign(this, { rolls: 0, length: 0, isWhole: false, keptTotals: [], totals: [] });
    if (dice) return this.rollDice({ ...request, dice }, given[0]);
    /** @type {Steps<unknown>[]} */
    const stack = [node ? this.rollNode(request, node) : this.rollTable(request, { given, kept })];
    let value;
    while (stack.length) {
      const step = stack[stack.length - 1].next(value);
      value = step.done ? step.value : undefined;
      if (step.done) stack.pop();
      else if ("next" in step.value) stack.push(step.value);
      else yield step.value;
    }
    const result = /** @type {RollResult} */ (/** @type {Value} */ (value).parts[0]);
    if (this.isWhole) result.whole = true;
    return result;
  }

  /**
   * @param {RollRequest & {dice: Dice}} request
   * @param {Throw} [given]
   * @returns {RollResult}
   */
  rollDice(request, given) {
    const { dice, modifier = 0 } = request;
    const thrown = given ?? this.keptThrow(dice) ?? this.source.throw(dice);
    const total = thrown.total + modifier;
    this.totals.push(thrown.total);
    return { request, parts: [`${total}`], dice: dice.text, total, modifier, faces: thrown.faces };
  }

  /**
   * @param {RollRequest} request
   * @param {Context} context
   * @returns {Steps<Value>}
   */
  *rollTable(request, context) {
    if (!this.tables.has(request.table ?? "")) yield request;
    const table = this.tables.get(request.table ?? "");
    if (!table) throw new Refusal(say("roller.missing"));
    /** @type {RollResult} */
    const result = { request, parts: [], title: table.title };
    if (table.fields) return yield this.generate(result, table, context);
    const isEach = table.spreads.length && table.read === "each" && table.columns.length > 1;
    if (isEach && !(request.column || context.key))
      return yield this.rollEach(result, table, context);
    return yield this.rollRow(result, table, context);
  }

  /**
   * @param {number} rolls
   * @param {number} length
   */
  count(rolls, length) {
    if (
      (this.rolls += rolls) > LIMITS.NESTED_ROLLS ||
      (this.length += length) > LIMITS.RESULT_LENGTH
    ) {
      throw new Refusal(say("roller.runaway", LIMITS));
    }
  }

  /**
   * @param {RollRequest} request
   * @param {NonNullable<RollRequest["node"]>} node
   * @returns {Steps<Value>}
   */
  *rollNode(request, node) {
    const result = { request, parts: [], title: request.title };
    yield new RowEvaluation(this, result, [[node]], {}).show([0]);
    return { parts: [result] };
  }

  /**
   * @param {RollResult} result
   * @param {TableData} table
   * @param {Context} context
   * @returns {Steps<Value>}
   */
  *generate(result, table, context) {
    const { columns, fields = [] } = table;
    const row = new RowEvaluation(this, result, table.rows[0], context, table);
    const column = findName(result.request.column, columns);
    const last = column < 0 ? fields.length - 1 : column;
    const isLabelled = column < 0 && fields.length === columns.length;
    this.isWhole = true;
    result.option = columns[column];
    result.fields = [];
    for (const [index, [label]] of fields.slice(0, last + 1).entries()) {
      if (context.kept) this.keptTotals = [...(context.kept[index] ?? [])];
      const start = this.totals.length;
      const value = yield row.cell(index);
      result.fields.push({ label, text: resultText(value), totals: this.totals.slice(start) });
      if (isLabelled) result.parts.push(`${index ? "; " : ""}${label}: `, ...value.parts);
      else if (index === last) result.parts.push(...value.parts);
      else row.keepUnshown(value);
    }
    result.name = resultText(result);
    return { parts: [result], row, number: wholeNumber(result.name) };
  }

  /**
   * @param {RollResult} result
   * @param {TableData} table
   * @param {Context} context
   * @returns {Steps<Value>}
   */
  *rollEach(result, table, context) {
    this.count(table.columns.length, 0);
    const row = new RowEvaluation(this, result, [], context, table);
    for (const [index, column] of table.columns.entries()) {
      const given = context.given?.slice(index);
      row.values[index] = yield this.rollTable(
        { ...result.request, column },
        { ...context, given },
      );
      result.parts.push(`${index ? "; " : ""}${column}: `, ...row.values[index].parts);
    }
    return { parts: [result], firstCell: row.values[0], row };
  }

  /**
   * @param {RollResult} result
   * @param {TableData} table
   * @param {Context} context
   * @returns {Steps<Value>}
   */
  *rollRow(result, table, context) {
    const { options = [], columns, streak, legend = [] } = table;
    const choice = foldCase(table.choice ?? "");
    let { choices = {} } = result.request;
    const option = Math.max(0, findName(chosenOption(choices, choice), options));
    let column = findName(result.request.column, columns);
    if (table.spreads.length) {
      if (options.length && column < 0) column = option;
      else if (choice) choices = { ...choices, [choice]: result.request.column ?? "" };
      result.option = columns[column];
    }
    if (context.key) {
      result.row = findRow(
        table,
        result.request.variant,
        valueName(context.key),
        context.key.total,
      );
      if (result.row === null) result.status = "ignored";
    } else if (table.spreads.length) {
      this.draw(result, table, column, context);
    } else {
      result.row = option;
    }

    const cells = table.rows[result.row ?? -1];
    const sparse = new Map(column < 0 ? table.sparse?.[result.row ?? -1] : []);
    let wanted = column < 0 ? [...(sparse.size ? sparse : (cells ?? [])).keys()] : [column];
    result.name = cells && cellText(cells[wanted[0]]);
    const isStreak = !context.key && countStreak(this.memory, result, table);
    if (!cells) {
      result.parts.push(say(result.status === "empty" ? "table.empty" : "table.nothing"));
      return { parts: [result] };
    }
    if (!table.spreads.length) result.option = options[result.row ?? 0];
    const row = new RowEvaluation(this, result, cells, context, table, choices);
    let shown = row;
    if (streak && isStreak) {
      [result.name, result.status, wanted] = [cellText(streak.becomes), "streak", [0]];
      shown = new RowEvaluation(this, result, [streak.becomes], context, table, choices);
    }
    result.meaning = legend.findLast(([name]) => isSameName(name, result.name ?? ""))?.[1];
    yield shown.show(wanted, sparse);
    const firstCell = shown.values[wanted[0]];
    return { parts: [result], total: result.total, firstCell, row, number: firstCell.number };
  }

  /**
   * @param {RollResult} result
   * @param {TableData} table
   * @param {number} column
   * @param {Context} context
   */
  draw(result, table, column, { given = [], taken, isAgain }) {
    const { variant, modifier = usualModifier(table) } = result.request;
    const spread = spreadOf(table, variant);
    const pile = pileOf(table, result.option);
    const drawn = this.memory.drawn.get(pile) ?? new Set();
    const kept = this.keptThrow(spread.dice);
    const { cards } = spread.dice;
    const inColumn = table.read === "across" ? "" : (result.option ?? "");
    const isTaken = (/** @type {number} */ row) =>
      taken?.get(inColumn)?.has(row) || (isAgain && rollsAgain(table, row, column));
    // A field that is kept keeps its row, though that row is drawn.
    const isPassedOver = (/** @type {number} */ row) => (!kept && drawn.has(row)) || isTaken(row);
    const isLeft = (/** @type {number} */ card, /** @type {number | null} */ row) =>
      !drawn.has(card) && (row === null || !isTaken(row));
    const draw = cards
      ? drawCard(spread, this.source, isLeft, given[0] ?? kept)
      : drawRow(spread, this.source, modifier, isPassedOver, given[0] ?? kept);
    Object.assign(result, draw, { dice: spread.dice.text, variant: spread.title, modifier });
    if (draw) this.totals.push(draw.total - modifier);
    if (draw && cards) {
      result.card = cards[draw.total - 1];
      this.memory.drawn.set((result.pile = pile), drawn.add(draw.total));
    }
    if (!draw || draw.row === null) {
      result.status = draw ? "ignored" : "empty";
      return;
    }
    if (table.unique) this.memory.drawn.set((result.pile = pile), drawn.add(draw.row));
    taken?.set(inColumn, (taken.get(inColumn) ?? new Set()).add(draw.row));
  }

  /**
   * The next kept total, unless these dice cannot show it: what a field rolls may have changed.
   * @param {Dice} dice
   * @returns {Throw | undefined}
   */
  keptThrow(dice) {
    const total = this.keptTotals.shift();
    return total !== undefined && oddsOf(dice).between(total, total)
      ? { total, faces: [] }
      : undefined;
  }
}
