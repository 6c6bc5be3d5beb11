// Rolls on tables, and remembers draws and streaks. roll/roller.py does the same, draw for draw.

/** @import { Dice } from "./dice.js" */
/** @import { DiceSource, Throw } from "./seeded-random.js" */
/** @import { TableData } from "./table.js" */

import { LIMITS } from "./built.js";
import { Refusal } from "./dice.js";
import { say } from "./strings.js";
import {
  cellText,
  chosenOption,
  drawRow,
  findName,
  foldCase,
  spreadOf,
  usualModifier,
} from "./table.js";

/** @import { Dice } from "./dice.js" */
/** @import { DiceSource, Throw } from "./seeded-random.js" */
/** @import { TableData } from "./table.js" */

/**
 * What to roll: a table, by id, or else some dice.
 * @typedef {object} RollRequest
 * @property {string} [table]
 * @property {string} [home] Where the table can be loaded from.
 * @property {Dice} [dice]
 * @property {string} [column]
 * @property {string} [variant]
 * @property {number} [modifier]
 * @property {Record<string, string>} [choices] Options by choice name, in lower case.
 */
/**
 * @typedef {object} RollResult
 * @property {RollRequest} request Rolling this again gives another result for the same place.
 * @property {(string | RollResult)[]} parts
 * @property {string} [title]
 * @property {string} [dice]
 * @property {number} [total] With the modifier.
 * @property {number} [modifier]
 * @property {number[]} [faces]
 * @property {number | null} [row]
 * @property {string} [name] The first cell that was read, as plain text, after any streak.
 * @property {string} [option] The column or row that was chosen.
 * @property {string} [variant] Its title.
 * @property {"streak" | "ignored" | "empty"} [status]
 * @property {string} [meaning] What the table's legend says of the result.
 * @property {string} [pile] For a unique table, its key in `drawn`.
 * @property {[before: number, after: number, needed: number]} [run] The length of its streak.
 */
/**
 * What rolls remember: rows drawn from each pile, and the length of each table's streak.
 * @typedef {{drawn: Map<string, Set<number>>, runs: Map<string, number>}} RollMemory
 */

export const BETWEEN_CELLS = " — ";

/** @returns {RollMemory} */
export function freshMemory() {
  return { drawn: new Map(), runs: new Map() };
}

/**
 * A unique table has one pile, or one for each column if its columns are read singly.
 * @param {TableData} table
 * @param {string} [column]
 */
export function pileOf(table, column = "") {
  return `${table.id}\n${table.read === "across" ? "" : column}`;
}

/**
 * A result and every part within it, in reading order, each with its depth.
 * @param {RollResult} result
 * @returns {Generator<[string | RollResult, number]>}
 */
export function* walkResult(result) {
  /** @type {[string | RollResult, number][]} */
  const waiting = [[result, 0]];
  for (let next; (next = waiting.pop());) {
    yield next;
    const [part, depth] = next;
    if (typeof part === "string") continue;
    for (const each of [...part.parts].reverse()) waiting.push([each, depth + 1]);
  }
}

/**
 * Plain, and fully resolved.
 * @param {RollResult} result
 */
export function resultText(result) {
  let text = "";
  for (const [part] of walkResult(result)) if (typeof part === "string") text += part;
  return text;
}

/**
 * A roll and every roll within it, in reading order.
 * @param {RollResult} result
 */
export function rollsIn(result) {
  return [...walkResult(result)].flatMap(([part]) => (typeof part === "string" ? [] : [part]));
}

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
  }

  /**
   * Every table that the roll reaches must be at hand.
   * @param {RollRequest} request
   * @param {Throw[]} [given] The table's own dice, before the modifier, if they are already
   *   thrown. A table that rolls for each column takes one throw a column.
   */
  roll(request, given) {
    const step = this.steps(request, given).next();
    if (!step.done) throw new Refusal(say("roller.missing"));
    return step.value;
  }

  /**
   * Depth first and left to right. It pauses at each table that is not at hand, to let it load.
   * @param {RollRequest} request
   * @param {Throw[]} given
   * @returns {Generator<RollRequest, RollResult>}
   */
  *steps(request, given = []) {
    /** @type {RollResult} */
    const top = { request, parts: [] };
    const waiting = [top];
    const throws = new Map([[top, given[0]]]);
    let [rolls, length] = [0, 0];
    for (let result; (result = waiting.pop());) {
      const { dice, table: id = "", column, modifier = 0 } = result.request;
      if (dice) {
        const { total, faces } = throws.get(result) ?? this.source.throw(dice);
        Object.assign(result, { dice: dice.text, total: total + modifier, modifier, faces });
        result.parts.push(`${result.total}`);
        continue;
      }
      if (!this.tables.has(id)) yield result.request;
      const table = this.tables.get(id);
      if (!table) throw new Refusal(say("roller.missing"));
      result.title = table.title;
      if (table.spreads.length && table.read === "each" && table.columns.length > 1 && !column) {
        for (const [index, name] of table.columns.entries()) {
          const part = { request: { ...result.request, column: name }, parts: [] };
          if (result === top) throws.set(part, given[index]);
          result.parts.push(`${index ? "; " : ""}${name}: `, part);
        }
      } else {
        this.read(result, table, throws.get(result));
      }
      for (const part of [...result.parts].reverse()) {
        if (typeof part === "string") {
          length += part.length;
        } else {
          rolls++;
          waiting.push(part);
        }
      }
      if (rolls > LIMITS.NESTED_ROLLS || length > LIMITS.RESULT_LENGTH) {
        throw new Refusal(say("roller.runaway", LIMITS));
      }
    }
    return top;
  }

  /**
   * @param {RollResult} result
   * @param {TableData} table
   * @param {Throw} [given]
   */
  read(result, table, given) {
    const { options = [], columns, streak, legend = [] } = table;
    const choice = foldCase(table.choice ?? "");
    let { choices = {} } = result.request;
    const option = Math.max(0, findName(chosenOption(choices, choice), options));
    let column = findName(result.request.column, columns);
    if (table.spreads.length) {
      if (options.length && column < 0) column = option;
      else if (choice) choices = { ...choices, [choice]: result.request.column ?? "" };
      result.option = columns[column];
      this.draw(result, table, given);
    } else {
      [result.row, result.option] = [option, options[option]];
    }

    let cells = table.rows[result.row ?? -1];
    if (cells && column >= 0) cells = [cells[column]];
    result.name = cells && cellText(cells[0]);
    if (streak) {
      const before = this.memory.runs.get(table.id) ?? 0;
      const run = cells && findName(result.name, [streak.result]) === 0 ? before + 1 : 0;
      this.memory.runs.set(table.id, run);
      result.run = [before, run, streak.times];
      if (run >= streak.times) {
        [cells, result.name, result.status] = [
          [streak.becomes],
          cellText(streak.becomes),
          "streak",
        ];
      }
    }
    if (!cells) {
      result.parts.push(say(result.status === "empty" ? "table.empty" : "table.nothing"));
      return;
    }
    result.meaning =
      legend[
        findName(
          result.name,
          legend.map(([name]) => name),
        )
      ]?.[1];
    for (const [index, cell] of cells.filter(Boolean).entries()) {
      if (index) result.parts.push(BETWEEN_CELLS);
      for (const piece of typeof cell === "string" ? [cell] : cell) {
        if (typeof piece === "string") result.parts.push(piece);
        else if ("terms" in piece) result.parts.push({ request: { dice: piece }, parts: [] });
        else result.parts.push({ request: { ...piece, choices }, parts: [] });
      }
    }
  }

  /**
   * @param {RollResult} result
   * @param {TableData} table
   * @param {Throw} [given]
   */
  draw(result, table, given) {
    const { variant, modifier = usualModifier(table) } = result.request;
    const spread = spreadOf(table, variant);
    const pile = pileOf(table, result.option);
    const drawn = this.memory.drawn.get(pile) ?? new Set();
    const draw = drawRow(spread, this.source, modifier, drawn, given);
    Object.assign(result, draw, { dice: spread.dice.text, variant: spread.title, modifier });
    if (!draw) result.status = "empty";
    else if (draw.row === null) result.status = "ignored";
    else if (table.unique) this.memory.drawn.set((result.pile = pile), drawn.add(draw.row));
  }
}
