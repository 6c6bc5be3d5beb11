// What is typed under "Your dice", as throws for one table.

import { Refusal } from "../core/dice.js";
import { pileOf } from "../core/roll/memory.js";
import { say } from "../core/strings.js";
import { rowAt, spreadOf, THROW_AGAIN, usualModifier } from "../core/table.js";
import { typedNumbers, typedThrow } from "../common/typed.js";
import { thrownColumns } from "../site/rollers/typed-field.js";

/** @import { RollMemory } from "../core/roll/memory.js" */
/** @import { TableData } from "../core/table.js" */
/** @import { Picks } from "../site/session/picks.js" */

/**
 * A table that rolls for each column may be given a total for each.
 * @param {string} text
 * @param {TableData} table
 * @param {Picks} picks
 * @param {RollMemory} memory
 */
export function typedThrows(text, table, picks, memory) {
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
