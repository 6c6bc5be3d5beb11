// What is typed under "Your dice", as throws for one table.

import { Refusal } from "../../core/dice.js";
import { pileOf } from "../../core/roll/memory.js";
import { say } from "../../core/strings.js";
import { rowAt, spreadOf, THROW_AGAIN, usualModifier } from "../../core/table.js";
import { typedNumbers, typedThrow } from "../../core/typed.js";

/** @import { RollMemory } from "../../core/roll/memory.js" */
/** @import { TableData } from "../../core/table.js" */
/** @import { Picks } from "../session/picks.js" */

/**
 * The columns that get a throw each: one, unless the table rolls for each column.
 * @param {TableData} table
 * @param {string} [column]
 */
export function thrownColumns({ read, columns }, column) {
  return read === "each" && !column && columns.length ? columns : [column ?? columns[0]];
}

/**
 * None if nothing is typed. A table that rolls for each column may be given a total for each.
 * @param {string} text
 * @param {TableData} table
 * @param {Picks} picks
 * @param {RollMemory} memory
 */
export function typedThrows(text, table, picks, memory) {
  if (!text.trim()) return [];
  const { column, variant, modifier = usualModifier(table) } = picks;
  const [spread, columns] = [spreadOf(table, variant), thrownColumns(table, column)];
  const words = columns.length > 1 ? typedNumbers(text) : [text];
  if (words.length !== 1 && words.length !== columns.length)
    throw new Refusal(say("roller.one_each", { count: columns.length }));
  return columns.map((each, index) => {
    const thrown = typedThrow(words[index] ?? words[0], spread.dice);
    const row = rowAt(spread, thrown.total + modifier);
    if (row === THROW_AGAIN || memory.drawn.get(pileOf(table, each))?.has(row ?? -1))
      throw new Refusal(say("roller.throw_again", { typed: thrown.total }));
    return thrown;
  });
}
