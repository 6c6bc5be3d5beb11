// A lookup table's ladder: its cells' dice, stepped up.

import { findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { cellText, findName } from "../core/table.js";
import { diceButton, picker } from "./fields.js";
import { rowElements } from "./rows.js";

/** @import { TableData } from "../core/table.js" */

/**
 * @param {TableData} table
 * @param {string[]} ladder
 */
export function ladderField(table, ladder) {
  const stepUp = (/** @type {string} */ steps) => {
    for (const row of rowElements(table.id)) {
      const cells = findAll(":scope > td", row);
      for (const [column, cell] of table.rows[Number(row.dataset.row)].entries()) {
        const rung = findName(cellText(cell), ladder);
        if (rung < 0) continue;
        cells[column].replaceChildren(
          diceButton(ladder[Math.min(rung + Number(steps), ladder.length - 1)]),
        );
      }
    }
  };
  return picker(
    say("roller.steps"),
    ladder.map((_, steps) => [`${steps}`, `${steps}`]),
    stepUp,
  ).field;
}
