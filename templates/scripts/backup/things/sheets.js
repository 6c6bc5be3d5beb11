// The filled-in copies of each sheet: `storedSheets.of(id)`.

import { declareStored, expectStored } from "../../core/storage.js";

/** @typedef {Record<string, string>} Values By each blank's key. A ticked box has any text. */
/**
 * @typedef {object} KeptSheet
 * @property {string} id
 * @property {string} name
 * @property {Values} values
 * @property {number} used When it was last changed or chosen.
 * @property {string} [from] A fingerprint of the address that handed it over.
 */

export const storedSheets = declareStored({
  name: "sheets",
  check(sheets) {
    expectStored(Array.isArray(sheets));
    for (const { id, name, values } of sheets) {
      expectStored(typeof id === "string" && typeof name === "string");
      checkedValues(values);
    }
    return /** @type {KeptSheet[]} */ (sheets);
  },
  restore: { as: "items", naming: "name", unnamed: "filling.unnamed" },
  counted: { words: "sheets", place: 4 },
});

/** @param {any} values */
export function checkedValues(values) {
  expectStored(values && typeof values === "object" && !Array.isArray(values));
  expectStored(Object.values(values).every((each) => typeof each === "string"));
  return /** @type {Values} */ (values);
}
