// The Warden's own tables, kept as they were typed.

import { declareStored, expectStored } from "../../core/storage.js";

/** @typedef {{id: string, title: string, dice: string, text: string, plain?: boolean}} HouseTable */

/** Before its id, in the name of a house table's block and of its rolls. */
export const HOUSE = "house:";

export const storedHouseTables = declareStored({
  name: "house-tables",
  check: checkedHouseTables,
  restore: { as: "items", naming: "title", unnamed: "house.untitled" },
  counted: { words: "tables", place: 2 },
});

/** @param {any} tables */
export function checkedHouseTables(tables) {
  for (const { id, title, dice, text } of tables)
    expectStored([id, title, dice, text].every((each) => typeof each === "string"));
  expectStored(Array.isArray(tables));
  return /** @type {HouseTable[]} */ (tables);
}
