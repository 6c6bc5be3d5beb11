// A lookup table's ladder: its cells' dice, stepped up.

import { findAll } from "../../core/dom.js";
import { cellText, findName } from "../../core/table.js";
import { diceButton } from "./fields.js";
import { rowElements } from "./rows.js";

/** @import { TableData } from "../../core/table.js" */

/**
 * @param {TableData} table
 * @param {number} steps
 */
export function showLadder({ id, rows, ladder = [] }, steps) {
  for (const row of rowElements(id)) {
    const cells = findAll(":scope > td", row);
    for (const [column, cell] of rows[Number(row.dataset.row)].entries()) {
      const rung = findName(cellText(cell), ladder);
      if (rung < 0) continue;
      cells[column].replaceChildren(diceButton(ladder[Math.min(rung + steps, ladder.length - 1)]));
    }
  }
}
