// Starts a roll, throws its dice and keeps it within limits.
// roll/roller.py does the same, draw for draw.

import { LIMITS } from "../built.js";
import { Refusal } from "../dice.js";
import { oddsOf } from "../odds.js";
import { say } from "../strings.js";
import { isSameName, rollsAgain, rowAt, spreadOf, usualModifier } from "../table.js";
import { drawCard, drawRow } from "./draw.js";
import { RowEvaluation } from "./evaluation.js";
import { Tally } from "./kept.js";
import { countStreak, freshMemory, pileOf } from "./memory.js";
import { rollEachColumn, rollGenerator, rollRow } from "./table-rolls.js";

/** @import { Dice } from "../dice.js" */
/** @import { Context, Steps, Value } from "./value.js" */
/** @import { RollMemory } from "./memory.js" */
/** @import { RollRequest, RollResult } from "./result.js" */
/** @import { DiceSource, Throw } from "../seeded-random.js" */
/** @import { Flower, TableData } from "../table.js" */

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
    /** Set once the parts of a result depend on each other. */
    this.isWhole = false;
    this.tally = new Tally();
  }

  /**
   * Every table that the roll reaches must be at hand.
   * @param {RollRequest} request
   * @param {Throw[]} [given] The table's own dice, before the modifier, if they are already
   *   thrown. A table that rolls for each column takes one throw a column.
   * @param {Context["kept"]} [kept] For a generator, the fields that are to stay.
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
    Object.assign(this, { rolls: 0, length: 0, isWhole: false, tally: new Tally(kept) });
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
    this.tally.made.totals.push(thrown.total);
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
    if (table.fields) return yield rollGenerator(this, result, table, context);
    const isEach = table.spreads.length && table.read === "each" && table.columns.length > 1;
    if (isEach && !(request.column || context.key))
      return yield rollEachColumn(this, result, table, context);
    return yield rollRow(this, result, table, context);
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
   * @param {number} column
   * @param {Context} context
   */
  draw(result, table, column, { given = [], taken, isAgain }) {
    const { variant, among, modifier = usualModifier(table) } = result.request;
    const spread = spreadOf(table, variant);
    if (table.flower) return this.move(result, table, table.flower, given[0]);
    const pile = pileOf(table, result.option);
    const drawn = this.memory.drawn.get(pile) ?? new Set();
    const out = this.tally.outOf(pile, drawn);
    const wasEmpty = this.tally.kept?.totals[0] === null;
    const kept = this.keptThrow(spread.dice);
    const { cards } = spread.dice;
    const inColumn = table.read === "across" ? "" : (result.option ?? "");
    const isTaken = (/** @type {number} */ row) =>
      among?.[row] === "0" ||
      taken?.get(inColumn)?.has(row) || (isAgain && rollsAgain(table, row, column));
    const isPassedOver = (/** @type {number} */ row) => out.has(row) || isTaken(row);
    const isLeft = (/** @type {number} */ card, /** @type {number | null} */ row) =>
      !out.has(card) && (row === null || !isTaken(row));
    const keptCard = kept && !out.has(kept.total) ? kept : undefined;
    const draw = wasEmpty
      ? null
      : cards
        ? drawCard(spread, this.source, isLeft, given[0] ?? keptCard)
        : drawRow(spread, this.source, modifier, isPassedOver, given[0] ?? kept);
    Object.assign(result, draw, { dice: spread.dice.text, variant: spread.title, modifier });
    this.tally.made.totals.push(draw && draw.total - modifier);
    if (draw && cards) {
      result.card = cards[draw.total - 1];
      this.takeOut(result, pile, draw.total);
    }
    if (!draw || draw.row === null) {
      result.status = draw ? "ignored" : "empty";
      return;
    }
    if (table.unique) this.takeOut(result, pile, draw.row);
    taken?.set(inColumn, (taken.get(inColumn) ?? new Set()).add(draw.row));
  }

  /**
   * Moves a flower's marker. A field that is kept has its hex already.
   * @param {RollResult} result
   * @param {TableData} table
   * @param {Flower} flower
   * @param {Throw} [given]
   */
  move(result, { id, spreads: [spread] }, { start, moves }, given) {
    const { kept, made } = this.tally;
    const before = this.memory.runs.get(id) ?? 0;
    let hex = result.request.hex ?? kept?.totals.shift();
    if (!hex) {
      const { total, faces } = given ?? this.source.throw(spread.dice);
      const to = moves.find(([low, high]) => low <= total && total <= high)?.[2] ?? [];
      hex = to[before - 1] ?? to[start - 1];
      Object.assign(result, { dice: spread.dice.text, thrown: total, faces });
    }
    made.totals.push((result.total = hex));
    result.row = rowAt(spread, hex);
    if (kept?.copied) return;
    result.run = [before, hex, 0];
    this.memory.runs.set(id, hex);
  }

  /**
   * A row or card belongs to the result that took it from the pile, and only that puts it back.
   * @param {RollResult} result
   * @param {string} pile
   * @param {number} number
   */
  takeOut(result, pile, number) {
    const drawn = this.memory.drawn.get(pile) ?? new Set();
    this.tally.made.draws.push([pile, number]);
    if (drawn.has(number)) result.copied = true;
    else this.memory.drawn.set((result.pile = pile), drawn.add(number));
  }

  /**
   * Counts a result toward its table's streak, and says whether it is to be shown as one.
   * @param {RollResult} result
   * @param {TableData} table
   */
  isStreak(result, table) {
    if (!table.streak) return false;
    const { kept, made } = this.tally;
    const was = kept?.streaks?.shift();
    if (kept?.copied) result.copied = true;
    const isLongEnough = !kept?.copied && countStreak(this.memory, result, table);
    const is =
      was === undefined ? isLongEnough : was && isSameName(result.name ?? "", table.streak.result);
    made.streaks.push(is);
    return is;
  }

  /**
   * The next kept total, unless these dice cannot show it: what a field rolls may have changed.
   * @param {Dice} dice
   * @returns {Throw | undefined}
   */
  keptThrow(dice) {
    const total = this.tally.kept?.totals.shift();
    return typeof total === "number" && oddsOf(dice).between(total, total)
      ? { total, faces: [] }
      : undefined;
  }
}
