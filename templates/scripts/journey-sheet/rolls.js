// The rolls of a pre-rolled sheet. press/sheet/rolls.py does the same, draw for draw.

import { talliesOf } from "../browser-print/tallies.js";
import { element } from "../core/dom.js";
import { BETWEEN_CELLS, resultText, rollsIn } from "../core/roll/result.js";
import { Roller } from "../core/roll/roller.js";
import { rollRow } from "../core/roll/table-rolls.js";
import { SeededRandom } from "../core/seeded-random.js";
import { say } from "../core/strings.js";
import { foldCase, rowAt, spreadOf } from "../core/table.js";

/** @import { Part, RollRequest, RollResult } from "../core/roll/result.js" */
/** @import { Context } from "../core/roll/value.js" */
/** @import { Cell, TableData } from "../core/table.js" */
/** @import { SheetRoll } from "./parts.js" */

/** @typedef {(Node | string)[]} RichText */
/** @typedef {{label?: string, total?: number, text: RichText, meaning?: string}} RolledLine */

/** @typedef {{choice: string, option: string}} LaterChoice */

const DEEPEST = 20;
const WORDS_IN_NAME = 2;

/** A roller that can also read a row which is already known. That counts toward no streak. */
class RowReader extends Roller {
  /** @type {WeakMap<RollRequest, number>} */
  knownRows = new WeakMap();

  /**
   * @param {RollRequest} request
   * @param {number} row
   */
  readRow(request, row) {
    this.knownRows.set(request, row);
    return this.roll(request);
  }

  /** @type {Roller["rollTable"]} */
  rollTable(request, context) {
    const table = this.knownRows.has(request) && this.tables.get(request.table ?? "");
    if (!table) return super.rollTable(request, context);
    const plain = { ...table, choice: undefined, options: undefined, streak: undefined };
    return rollRow(this, { request, parts: [] }, plain, context);
  }

  /**
   * @param {RollResult} result
   * @param {TableData} table
   * @param {number} column
   * @param {Context} context
   */
  draw(result, table, column, context) {
    const row = this.knownRows.get(result.request);
    if (row === undefined) super.draw(result, table, column, context);
    else Object.assign(result, { row, dice: table.spreads[0].dice.text });
  }
}

export class Preroller {
  /**
   * @param {Map<string, TableData>} tables
   * @param {string} seed
   * @param {Record<string, string>} choices
   * @param {LaterChoice[]} later
   */
  constructor(tables, seed, choices, later = []) {
    this.later = later;
    this.seed = seed;
    this.roller = new RowReader(withDashesApart(tables), new SeededRandom(seed));
    // These have dice of their own, so that they change no other result of a seed.
    this.legends = new Roller(this.roller.tables, new SeededRandom(`${seed} legend`));
    this.laterRoller = new RowReader(this.roller.tables, new SeededRandom(`${seed} later`));
    this.given = choices;
    /** What the rolls were made for, whether it was asked for or only the first option. */
    this.choices = new Map(Object.entries(choices));
  }

  /**
   * @param {SheetRoll[]} rolls A column's.
   * @param {boolean} isNight
   * @returns {RolledLine[]}
   */
  fill([usual, ...atNight], isNight) {
    const result = this.roll(usual);
    const table = this.tableOf(result);
    const isOpen = table.options && !usual.column && !this.given[foldCase(table.choice ?? "")];
    const lines = isOpen ? this.everyColumn(table, result) : this.linesOf(usual, result);
    return [...lines, ...(isNight ? atNight : []).flatMap((roll) => this.atNight(roll, result))];
  }

  /**
   * A result, what its legend says to roll, and the same for each ground that lies ahead.
   * @param {SheetRoll} roll
   * @param {RollResult} result
   * @returns {RolledLine[]}
   */
  linesOf({ table, column, legend }, result) {
    const { meaning, row } = result;
    const further = (/** @type {Record<string, string>} */ choices) =>
      (legend[meaning ?? ""] ?? []).map((request) => this.legends.roll({ ...request, choices }));
    const own = [result, ...further(this.given)];
    const lines = own.map((each, index) => ({
      ...(index ? { label: each.title } : { meaning }),
      total: firstTotal(each),
      text: this.set(each),
    }));
    const elsewhere = this.later.flatMap(({ choice, option }) => {
      const depends = (/** @type {RollResult} */ each) =>
        rollsIn(each).some((part) => foldCase(this.tableOf(part)?.choice ?? "") === choice);
      const choices = { ...this.given, [choice]: option };
      const isOwn = foldCase(this.tableOf(result).choice ?? "") === choice;
      const request = { table, column: isOwn ? option : (result.option ?? column), choices };
      const again =
        depends(result) && typeof row === "number" ? [this.laterRoller.readRow(request, row)] : [];
      const label = say("printing.once_in", { option });
      return [...again, ...(own.slice(1).some(depends) ? further(choices) : [])].map((each) => {
        const noted = new Map(this.choices);
        const text = this.set(each);
        this.choices = noted;
        return { label, text };
      });
    });
    return [...lines, ...elsewhere];
  }

  /** @param {SheetRoll} roll */
  roll({ table, column, variant }) {
    return this.roller.roll({ table, column, variant, choices: this.given });
  }

  /**
   * @param {TableData} table
   * @param {number} row
   * @param {string} [column]
   */
  read(table, row, column) {
    const result = this.roller.readRow({ table: table.id, column, choices: this.given }, row);
    return this.set(result, false);
  }

  /** @param {RollResult} result */
  tableOf({ request }) {
    return /** @type {TableData} */ (this.roller.tables.get(request.table ?? ""));
  }

  /**
   * Where the choice will only be known in play, the one die is read for each option.
   * @param {TableData} table
   * @param {RollResult} result
   * @returns {RolledLine[]}
   */
  everyColumn(table, result) {
    const [row, total] = [result.row ?? -1, firstTotal(result)];
    const kinds = new Set(table.rows[row]?.map((cell) => JSON.stringify(cell)));
    if (kinds.size < 2) return [{ total, text: this.set(result, false) }];
    return table.columns.map((label, index) => {
      return { label, total: index ? undefined : total, text: this.read(table, row, label) };
    });
  }

  /**
   * @param {SheetRoll} roll
   * @param {RollResult} first
   * @returns {RolledLine[]}
   */
  atNight(roll, first) {
    const { label } = roll;
    if (!roll.sameDie) {
      const result = this.roll(roll);
      return [{ label, total: firstTotal(result), text: this.set(result) }];
    }
    const table = this.tableOf(first);
    const row = rowAt(spreadOf(table, roll.variant), firstTotal(first) ?? 0);
    if (row === (first.row ?? null)) return [];
    const text = row === null ? [say("table.nothing")] : this.read(table, row, first.option);
    return [{ label, text }];
  }

  /**
   * @param {RollResult} result
   * @returns {RichText}
   */
  set(result, notesChoice = true) {
    const tallies = talliesOf(result, this.roller.tables, this.seed);
    return [...this.words(result, 0, notesChoice), ...tallies];
  }

  /**
   * Each table's result is bold, and what follows from it is plain.
   * @param {RollResult} result
   * @returns {RichText}
   */
  words(result, depth = 0, notesChoice = true) {
    const table = this.tableOf(result);
    if (table?.choice && notesChoice) this.choices.set(foldCase(table.choice), result.option ?? "");
    if (!table || depth > DEEPEST) return [resultText(result)];
    const cells = cellsOf(result);
    if (!result.dice) return cells.flatMap((_, index) => this.step(cells, index, depth));
    const [name, ...rest] = cells.map((cell) => this.join(cell, depth));
    if (!rest.length) {
      const isDescription = depth && resultText(result).trim().split(/\s+/).length > WORDS_IN_NAME;
      return isDescription ? name : [element("b", {}, ...name)];
    }
    const last = rest.pop() ?? [];
    const details = rest.flatMap((text) => [...withoutStop(text), ". "]);
    return [element("b", {}, ...withoutStop(name), "."), " ", ...details, ...last];
  }

  /**
   * A lookup row of several rolls has a line for each, but short results share one.
   * @param {Part[][]} cells
   * @param {number} index
   * @param {number} depth
   */
  step(cells, index, depth) {
    const text = this.join(cells[index], depth);
    if (!index) return text;
    const pair = [...cells[index - 1], ...cells[index]];
    const areShort = pair.every((part) => typeof part === "string" || cellsOf(part).length < 2);
    return [areShort ? " · " : element("br"), ...text];
  }

  /**
   * Words that only lead up to a table's roll are faint, so that the roll stands out.
   * @param {Part[]} cell
   * @param {number} depth
   * @returns {RichText}
   */
  join(cell, depth) {
    return cell.flatMap((part, index) => {
      if (typeof part !== "string") return this.words(part, depth + 1);
      const after = cell[index + 1];
      const leadsUp = part.endsWith(": ") && typeof after === "object" && after.request.table;
      return [leadsUp ? element("span", { class: "label" }, part) : part];
    });
  }
}

/**
 * A result marks where a cell ends by a dash, so one that the author wrote must look different.
 * @param {Map<string, TableData>} tables
 */
export function withDashesApart(tables) {
  const apart = (/** @type {Cell} */ cell) =>
    typeof cell === "string"
      ? cell
      : cell.flatMap((piece) => (piece === BETWEEN_CELLS ? [piece.trimEnd(), " "] : [piece]));
  const rowsOf = (/** @type {TableData} */ { rows }) => rows.map((row) => row.map(apart));
  return new Map([...tables].map(([id, table]) => [id, { ...table, rows: rowsOf(table) }]));
}

/** @param {RollResult} result */
export function cellsOf({ parts }) {
  /** @type {Part[][]} */
  const cells = [[]];
  for (const part of parts) {
    if (part === BETWEEN_CELLS) cells.push([]);
    else cells[cells.length - 1].push(part);
  }
  return cells;
}

/**
 * Its total or, if it has a roll for each column, the first of theirs.
 * @param {RollResult} result
 */
function firstTotal({ total, parts, request }) {
  const first = parts.find((part) => typeof part !== "string");
  return total ?? (first?.request.table === request.table ? first?.total : undefined);
}

/** @param {RichText} text */
function withoutStop(text) {
  const last = text.at(-1);
  return typeof last === "string" ? text.with(-1, last.replace(/\.$/, "")) : text;
}
