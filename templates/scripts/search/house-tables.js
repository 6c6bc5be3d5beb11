// The Warden's own tables, as pages to search. They are in no index, and few.

import { HOUSE, storedHouseTables } from "../backup/things/house-tables.js";
import { MY_SCREEN } from "../core/dom.js";
import { say } from "../core/strings.js";
import { houseTitle } from "../house-tables/stored.js";

/** @returns {import("./results.js").SearchDocument[]} */
export function houseDocuments() {
  const tables = (storedHouseTables.read() ?? []).filter(({ text }) => text.trim());
  return tables.map((table) => {
    const id = HOUSE + table.id;
    return [MY_SCREEN, say("house.place"), "", [[id, houseTitle(table), table.text, id]]];
  });
}
