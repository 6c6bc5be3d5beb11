// The Warden's own screens.

import { declareStored, expectStored } from "../../core/storage.js";
import { HOUSE, storedHouseTables } from "./house-tables.js";

/**
 * A block is a table's id, `page.md`, `page.md#heading`, `house:ID`, `note:TITLE\nTEXT`, or
 * `panel:TITLE` or `players:TITLE`, which start a panel, or `inserts:CHOICE`, which starts inserts.
 * @typedef {object} MyScreen
 * @property {string} id
 * @property {string} title
 * @property {string[]} blocks
 * @property {number} panels
 * @property {string} paper
 * @property {boolean} portrait
 * @property {number} used When it was last changed or chosen. Pins go to the latest.
 */

export const storedScreens = declareStored({
  name: "screens",
  check(screens) {
    expectStored(Array.isArray(screens));
    for (const { id, title, paper, blocks, panels } of screens) {
      expectStored([id, title, paper, ...blocks].every((each) => typeof each === "string"));
      expectStored(Array.isArray(blocks) && Number.isInteger(panels) && panels > 0);
    }
    return /** @type {MyScreen[]} */ (screens);
  },
  restore: {
    as: "items",
    naming: "title",
    unnamed: "print.screen",
    relink(/** @type {MyScreen} */ screen, idHere) {
      const blocks = screen.blocks.map((block) =>
        block.startsWith(HOUSE)
          ? HOUSE + idHere(storedHouseTables, block.slice(HOUSE.length))
          : block,
      );
      return { ...screen, blocks };
    },
  },
  counted: { words: "screens", place: 1 },
});
