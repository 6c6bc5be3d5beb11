// Running this makes the Warden's own tables rollable.

import { HOUSE, storedHouseTables } from "../backup/things/house-tables.js";
import { MY_SCREEN } from "../core/dom.js";
import { addTables } from "../core/loaded-tables.js";
import { oddsOf } from "../core/odds.js";
import { say } from "../core/strings.js";
import { readHouseTable } from "./rows.js";

/** @import { TableData } from "../core/table.js" */
/** @import { HouseTable } from "../backup/things/house-tables.js" */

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
