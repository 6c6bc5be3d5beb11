// What "Your dice" asks for. What is typed there is read by a bundle that is loaded on demand.

/** @import { Dice } from "../../core/dice.js" */
/** @import { TableData } from "../../core/table.js" */

/**
 * The columns that get a throw each: one, unless the table rolls for each column.
 * @param {TableData} table
 * @param {string} [column]
 */
export function thrownColumns({ read, columns }, column) {
  return read === "each" && !column && columns.length ? columns : [column ?? columns[0]];
}

/**
 * The `inputmode` for typing these dice. A phone's number pad has no minus and no space, so it
 * serves only where one plain number says all.
 * @param {Dice} dice
 */
export function keyboardFor({ text }) {
  return /^1?d(\d+|%)(\s*\+\s*\d+)?$/i.test(text) ? "numeric" : "text";
}
