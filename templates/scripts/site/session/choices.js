// The options that the Warden has chosen, such as a terrain, and which of them a roll follows.

import { RULE_SETS } from "../../core/built.js";
import { loadAhead, TABLES } from "../../core/loaded-tables.js";
import { chosenOption, findName, foldCase, nodesIn, referencesIn } from "../../core/table.js";

/** @import { RollRequest } from "../../core/roll/result.js" */
/** @import { TableData } from "../../core/table.js" */

const TABLES_SEARCHED = 50;
export const SCRIPTS_LOADED_AT_ONCE = 12;

/**
 * An option is kept for the table's rule set, for tables with the same options, and for the whole
 * site. A table follows the first of these that it offers, so games that share the name of a
 * choice do not undo each other's.
 * @param {TableData} table
 */
function keysOf({ id, choice = "", options = [] }) {
  const name = foldCase(choice);
  const [folder] = RULE_SETS.findLast(([each]) => id.startsWith(`${each}/`)) ?? [""];
  return [`${name}\n${folder}`, `${name}\n\n${foldCase(options.join())}`, name];
}

/**
 * @param {Record<string, string>} chosen
 * @param {TableData} table
 * @param {string} option
 */
export function withOption(chosen, table, option) {
  return { ...chosen, ...Object.fromEntries(keysOf(table).map((key) => [key, option])) };
}

/**
 * Nothing, unless one of this table's options was chosen.
 * @param {Record<string, string>} chosen
 * @param {TableData} table
 */
export function optionFor(chosen, table) {
  const { options = [] } = table;
  const offered = keysOf(table).map((key) => options[findName(chosenOption(chosen, key), options)]);
  return offered.find(Boolean);
}

/**
 * The loaded tables whose choices some rolls follow, nearest first.
 * @param {RollRequest[]} rolls
 */
export function choosingTables(rolls) {
  const waiting = [...rolls];
  const [reached, choosing] = [new Set(), /** @type {Set<TableData>} */ (new Set())];
  for (const { table: id = "", column } of waiting) {
    const table = TABLES.get(id);
    if (table?.choice && !column) choosing.add(table);
    if (!table || reached.has(id) || reached.size >= TABLES_SEARCHED) continue;
    reached.add(id);
    for (const reference of referencesIn(table)) waiting.push(reference);
  }
  return [...choosing];
}

/**
 * One option for each choice, as the controls of the table that is rolled show them.
 * @param {Record<string, string>} chosen
 * @param {RollRequest} request
 * @returns {Promise<Record<string, string>>}
 */
export async function choicesFor(chosen, request) {
  const entries = Object.entries(chosen);
  const choices = Object.fromEntries(entries.filter(([key]) => !key.includes("\n")));
  if (entries.every(([key, option]) => option === choices[key.split("\n")[0]])) return choices;
  const nodes = nodesIn(request.node ? [[request.node]] : []).filter((n) => n.kind === "table");
  const rolls = [request, ...nodes.map(({ table, home, column }) => ({ table, home, column }))];
  await loadAhead(rolls, SCRIPTS_LOADED_AT_ONCE);
  for (const table of choosingTables(rolls).reverse()) {
    const option = optionFor(chosen, table);
    if (option) choices[foldCase(table.choice ?? "")] = option;
  }
  return choices;
}
