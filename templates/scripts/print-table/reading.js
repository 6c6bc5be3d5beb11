// How the printed table is read: its choices and picks, and those of the tables that it rolls.

import { tablesReached } from "../core/loaded-tables.js";
import { signed } from "../core/numbers.js";
import { say } from "../core/strings.js";
import { chosenOption, findName, foldCase, spreadOf, usualModifier } from "../core/table.js";
import { choiceKey } from "../site/print-links.js";
import { choosingTables } from "../site/session/choices.js";
import { picksOn } from "../site/session/picks.js";

/** @import { Settings } from "../browser-print/settings.js" */
/** @import { Picks } from "../core/roll/kept.js" */
/** @import { TableData } from "../core/table.js" */

/**
 * `how` names it all for the reader, and `column` is the one that a card for each row shows.
 * @param {Settings} settings
 * @param {TableData} table
 * @param {boolean} isUnrolled Whether the rows are printed as they stand.
 */
export function readRoll(settings, table, isUnrolled) {
  const reached = tablesReached([{ table: table.id }]);
  const own = ownPicks(settings, table, isUnrolled);
  const choices = settings.choices(reached, {}, choiceKey);
  const optionOf = (/** @type {TableData} */ { choice = "", options = [] }) =>
    options[findName(chosenOption(choices, foldCase(choice)), options)];
  const picks = { [table.id]: own };
  if (isUnrolled) {
    const column = own.column || (table.spreads.length && table.choice && optionOf(table)) || "";
    return { choices, picks, column, how: named(table, { column, variant: own.variant }) };
  }
  const how = [...madeOptions(table, optionOf), ...named(table, own)];
  for (const each of reached.slice(1)) {
    const read = (/** @type {string} */ name) =>
      settings.address.get(foldCase(`${each.id}:${name}`)) ?? undefined;
    const [column, variant, modifier] = ["column", "variant", "modifier"].map(read);
    picks[each.id] = picksOn(each, { [each.id]: { column, variant, modifier: Number(modifier) } });
    const words = named(each, picks[each.id]).join(", ");
    if (words) how.push(`${each.title}: ${words}`);
  }
  return { choices, picks, column: "", how };
}

/**
 * The option of each choice that the roll follows. A generator may make its own, so there the
 * first option is not taken for granted.
 * @param {TableData} table
 * @param {(table: TableData) => string | undefined} optionOf
 */
function madeOptions(table, optionOf) {
  const nearest = new Map();
  for (const each of choosingTables([{ table: table.id }]).reverse()) {
    const usual = each === table ? each.options?.[0] : undefined;
    nearest.set(foldCase(each.choice ?? ""), optionOf(each) ?? usual);
  }
  return [...nearest.values()].filter(Boolean);
}

/**
 * @param {Settings} settings
 * @param {TableData} table
 * @param {boolean} isUnrolled
 * @returns {Picks}
 */
function ownPicks(settings, table, isUnrolled) {
  const usual = ["", say("printing.usual")];
  const columns = table.columns.length > 1 && !table.fields ? table.columns : [];
  const variants = table.spreads.slice(1).map(({ name, title }) => [name, title]);
  const listed = [usual, ...columns.map((each) => [each, each])];
  const column = settings.pick("column", say("printing.column"), listed);
  const variant = settings.pick("variant", say("printing.variant"), [usual, ...variants]);
  const label = say("roller.modifier");
  const typed = settings.text("modifier", label);
  const given = { modifier: typed ? Number(typed.replace("−", "-")) : usualModifier(table) };
  const { modifier } = picksOn(table, { [table.id]: given });
  if (modifier === undefined && given.modifier !== usualModifier(table))
    settings.refuse(label, typed, usualModifier(table));
  settings.show(["column"], columns.length > 0 && !(table.choice && table.spreads.length));
  settings.show(["variant"], variants.length > 0);
  settings.show(["modifier"], Boolean(table.modifier) && !isUnrolled);
  return { column, variant, modifier };
}

/**
 * @param {TableData} table
 * @param {Picks} picks
 */
function named(table, { column, variant, modifier }) {
  const words = [column, variant && spreadOf(table, variant).title];
  return [...words, modifier === undefined ? "" : signed(modifier)].flatMap((each) => each || []);
}
