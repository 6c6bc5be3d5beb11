// The entries that a result rolled or links to. roll/entries.py finds the same ones.

import { resultText, rollsIn } from "../core/roll/result.js";

/** @import { RollResult } from "../core/roll/result.js" */
/** @import { TableData } from "../core/table.js" */

/**
 * An entry, as web/data/entries.py hands it over.
 * @typedef {object} EntryReference
 * @property {string} name
 * @property {string} line Its short form, as plain text.
 * @property {[shared: string, secret: string]} [parted] The line, if it has secret fields.
 * @property {string} url
 * @property {string} anchor No other entry has the same.
 * @property {string} file The script that holds its stat block.
 * @property {[label: string, start: string]} [track] The start is a number or dice.
 */
/** @typedef {{entry: EntryReference, count: number}} Met */

/** A number that is no part of dice or of a range, and up to two words such as "giant". */
const COUNT = /(?<![\p{L}\d+–-])(\d{1,4})(?: ?[x×])?\s+((?:[\p{L}'’-]+\s+){0,2})$/u;

/**
 * Each entry once, with how many there are of it: 3 for "3 ghouls".
 * @param {RollResult} result
 * @param {Map<string, TableData>} tables
 * @returns {Met[]}
 */
export function entriesInResult(result, tables) {
  const text = resultText(result);
  const named = rollsIn(result).flatMap((roll) => namedBy(roll, tables));
  /** @type {Map<string, Met>} */
  const found = new Map();
  /** @type {[start: number, end: number][]} */
  const taken = [];
  // Longer words go first, so that "rat" is not found within "rat king".
  const starts = new Map(
    named
      .toSorted((a, b) => b.words.length - a.words.length)
      .map((each) => [each, takeWords(text, each.words, taken)]),
  );
  for (const each of named) {
    const start = starts.get(each) ?? -1;
    const met = found.get(each.entry.anchor) ?? { entry: each.entry, count: 0 };
    found.set(each.entry.anchor, met);
    if (start < 0) {
      // A link with a plural has two forms, of which only one is in the text.
      const others = named.filter((other) => other.entry.anchor === each.entry.anchor);
      if (others.every((other) => starts.get(other) === -1)) met.count ||= 1;
      continue;
    }
    // In "3 ghouls and a bear", the 3 belongs to the ghouls.
    const from = Math.max(0, ...taken.map(([, end]) => (end <= start ? end : 0)));
    met.count += Number(COUNT.exec(text.slice(from, start))?.[1] ?? 1);
  }
  return [...found.values()];
}

/**
 * @param {RollResult} roll
 * @param {Map<string, TableData>} tables
 */
function namedBy({ request, row, option, fields }, tables) {
  const table = tables.get(request.table ?? "");
  if (!table) return [];
  const entry = table.entries?.[row ?? -1];
  const picked = table.spreads.length || fields ? table.columns.indexOf(option ?? "") : -1;
  const links = (table.links ?? []).filter(
    ([at, column]) => at === (fields ? 0 : row) && (picked < 0 ? !entry : column === picked),
  );
  const linked = links.map(([, , words, its]) => ({ words, entry: its }));
  return entry ? [{ words: entry.name, entry }, ...linked] : linked;
}

/**
 * Where the words next stand in the text, or -1. Their place is added to `taken`.
 * @param {string} text
 * @param {string} words
 * @param {[start: number, end: number][]} taken
 */
function takeWords(text, words, taken) {
  const [within, wanted] = [text.toLowerCase(), words.toLowerCase()];
  for (let at = -1; wanted && (at = within.indexOf(wanted, at + 1)) >= 0;) {
    const isInWord = /[a-z]/.test(within[at - 1] ?? "");
    if (isInWord || taken.some(([start, end]) => at >= start && at < end)) continue;
    taken.push([at, at + wanted.length]);
    return at;
  }
  return -1;
}
