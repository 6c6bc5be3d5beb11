// What rolls remember: drawn rows and cards, and streaks.

import { isSameName } from "../table.js";

/** @import { RollResult } from "./result.js" */
/** @import { TableData } from "../table.js" */

/**
 * The rows drawn from each pile, and the length of each table's streak or its flower's hex.
 * @typedef {{drawn: Map<string, Set<number>>, runs: Map<string, number>}} RollMemory
 */
/** @typedef {{drawn: [string, number[]][], runs: [string, number][]}} PlainMemory */

/** @returns {RollMemory} */
export function freshMemory() {
  return { drawn: new Map(), runs: new Map() };
}

/**
 * A deck has one pile of drawn cards. A unique table has one of rows, or one for each column if
 * its columns are read singly.
 * @param {TableData} table
 * @param {string} [column]
 */
export function pileOf(table, column = "") {
  return `${table.id}\n${table.read === "across" || table.spreads[0]?.dice.cards ? "" : column}`;
}

/** @param {string} pile */
export function tableOfPile(pile) {
  return pile.split("\n")[0];
}

/**
 * Counts a result toward its table's streak, and says whether that is now long enough.
 * @param {RollMemory} memory
 * @param {RollResult} result
 * @param {TableData} table
 */
export function countStreak({ runs }, result, { id, streak }) {
  if (!streak) return false;
  const before = runs.get(id) ?? 0;
  const goesOn = result.name !== undefined && isSameName(result.name, streak.result);
  const after = goesOn ? before + 1 : 0;
  result.run = [before, after, streak.times];
  runs.set(id, after);
  return after >= streak.times;
}

/**
 * @param {RollMemory} memory
 * @returns {PlainMemory}
 */
export function plainMemory({ drawn, runs }) {
  return { drawn: [...drawn].map(([pile, rows]) => [pile, [...rows]]), runs: [...runs] };
}

/**
 * @param {PlainMemory} memory
 * @returns {RollMemory}
 */
export function revivedMemory({ drawn, runs }) {
  return {
    drawn: new Map(drawn.map(([pile, rows]) => [pile, new Set(rows)])),
    runs: new Map(runs.map(([table, run]) => [table, Number(run) || 0])),
  };
}
