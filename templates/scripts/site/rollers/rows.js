// Finding and lighting rows. A YAML table marks its rows; a Markdown table marks each cell.

import { findAll } from "../../core/dom.js";
import { TABLES } from "../../core/loaded-tables.js";

/** @import { RollResult } from "../../core/roll/result.js" */
/** @import { TableData } from "../../core/table.js" */

/**
 * @param {string} table
 * @param {number} [row] Every row if left out.
 * @param {ParentNode} [within]
 */
export function rowElements(table, row, within) {
  const named = `[data-table="${CSS.escape(table)}"]`;
  const numbered = row === undefined ? "[data-row]" : `[data-row="${row}"]`;
  return findAll(`figure${named} ${numbered}, ${named}${numbered}`, within);
}

/**
 * Lights the rows that were rolled. Other tables keep theirs, unless there are no rolls at all.
 * @param {RollResult[]} rolls
 */
export function lightRows(rolls) {
  const rolled = new Set(rolls.map(({ request }) => request.table));
  for (const lit of findAll(".lit, .picked")) {
    if (rolls.length && !rolled.has(lit.closest("[data-table]")?.getAttribute("data-table") ?? ""))
      continue;
    lit.classList.remove("lit", "picked");
    lit.removeAttribute("aria-current");
  }
  const done = new Set();
  /** @type {Map<TableData, string | undefined>} */
  const picked = new Map();
  for (const { request, row, option } of rolls) {
    const table = TABLES.get(request.table ?? "");
    const key = `${request.table}\n${row}\n${option}`;
    if (!table || typeof row !== "number" || done.has(key)) continue;
    done.add(key);
    const column = table.spreads.length && option ? table.columns.indexOf(option) : -1;
    for (const part of rowElements(table.id, row)) {
      if (column >= 0 && Number(part.dataset.column ?? column) !== column) continue;
      part.classList.add("lit");
      part.setAttribute("aria-current", "true");
      findAll(":scope > td", part)[column]?.classList.add("picked");
      if (column >= 0) picked.set(table, option);
    }
  }
  for (const [table, column] of picked) revealColumn(table, column);
}

/**
 * Scrolls a wide table sideways until a column shows, clear of the odds. The page stays put.
 * @param {TableData} table
 * @param {string} [name]
 */
export function revealColumn({ id, columns }, name = "") {
  const column = columns.indexOf(name);
  for (const part of rowElements(id, 0)) {
    const cell = part.dataset.column === `${column}` ? part : findAll(":scope > td", part)[column];
    const box = cell?.closest(".rows");
    if (!box) continue;
    const odds = findAll("th.chances", box)[0]?.offsetWidth ?? 0;
    box.scrollLeft = cell.offsetLeft + cell.offsetWidth + odds - box.clientWidth;
  }
}
