// The Warden's own tables, kept as they were typed. Running this makes them rollable.

import { MY_SCREEN } from "../core/dom.js";
import { addTables } from "../core/loaded-tables.js";
import { oddsOf } from "../core/odds.js";
import { expectStored, Stored } from "../core/storage.js";
import { say } from "../core/strings.js";
import { readHouseTable } from "./rows.js";

/** @import { TableData } from "../core/table.js" */
/** @typedef {{id: string, title: string, dice: string, text: string, plain?: boolean}} HouseTable */

/** Before its id, in the name of a house table's block and of its rolls. */
export const HOUSE = "house:";

/** @type {Stored<HouseTable[]>} */
export const storedHouseTables = new Stored("house-tables", 1, checkedHouseTables);

/** @param {any} tables */
export function checkedHouseTables(tables) {
  for (const { id, title, dice, text } of tables)
    expectStored([id, title, dice, text].every((each) => typeof each === "string"));
  expectStored(Array.isArray(tables));
  return /** @type {HouseTable[]} */ (tables);
}

/** @param {HouseTable} table */
export function houseTitle({ title }) {
  return title.trim() || say("house.untitled");
}

/** @param {HouseTable} table */
export function makeRollable(table) {
  const { rows, dice } = readHouseTable(table);
  if (!dice) return;
  /** @type {TableData["spreads"][0]["spans"]} */
  const spans = [];
  // Total by total, so that where rows overlap the first has it.
  for (const total of oddsOf(dice).totals) {
    const row = rows.findIndex(({ low, high }) => low <= total && total <= high);
    const last = spans.at(-1);
    if (last?.[2] === row) last[1] = total;
    else spans.push([total, total, row]);
  }
  addTables([
    {
      id: HOUSE + table.id,
      title: houseTitle(table),
      home: MY_SCREEN,
      anchor: HOUSE + table.id,
      spreads: [{ name: "", title: "", dice, spans: spans.filter(([, , row]) => row >= 0) }],
      rows: rows.map(({ text }) => [text]),
      columns: [],
      read: "across",
    },
  ]);
}

storedHouseTables.read()?.forEach(makeRollable);
