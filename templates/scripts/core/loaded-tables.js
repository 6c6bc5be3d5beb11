// The tables that this page has loaded. Each is in the script of its home page.

import { loadScript, MY_SCREEN } from "./dom.js";
import { referencesIn } from "./table.js";

/** @import { RollRequest } from "./roll/result.js" */
/** @import { TableData } from "./table.js" */

/** @type {Map<string, TableData>} */
export const TABLES = new Map();

/**
 * Every script in wardenpress/tables/ calls this.
 * @param {TableData[]} tables
 */
export function addTables(tables) {
  for (const table of tables) TABLES.set(table.id, table);
}

/** @param {string} home */
export function loadHome(home) {
  const name = home === MY_SCREEN ? "house-tables" : `tables/${home}`;
  return loadScript(`wardenpress/${name}.js`);
}

/**
 * The loaded tables that some rolls can reach, nearest first.
 * @param {RollRequest[]} rolls
 */
export function tablesReached(rolls) {
  const ids = new Set(rolls.map(({ table = "" }) => table));
  const tables = [];
  for (const id of ids) {
    const table = TABLES.get(id);
    if (!table) continue;
    tables.push(table);
    for (const reference of referencesIn(table)) ids.add(reference.table);
  }
  return tables;
}

/**
 * Loads what rolls on these tables may reach, nearest first, so that a click need not wait.
 * @param {RollRequest[]} wanted
 * @param {number} scripts At most this many; a roll loads the rest as it needs them.
 */
export async function loadAhead(wanted, scripts) {
  const seen = new Set();
  const homes = new Set();
  while (wanted.length) {
    for (const { table = "", home } of wanted) {
      if (home && !TABLES.has(table) && homes.size < scripts) homes.add(home);
    }
    await Promise.all([...homes].map(loadHome));
    wanted = wanted.flatMap(({ table: id = "" }) => {
      const table = !seen.has(id) && TABLES.get(id);
      seen.add(id);
      return table ? referencesIn(table) : [];
    });
  }
}
