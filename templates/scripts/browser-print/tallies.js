// Boxes to tick for each creature of a result. press/tallies.py does the same.

import { entriesInResult } from "../common/entries-in-result.js";
import { parseDice } from "../core/dice.js";
import { element } from "../core/dom.js";
import { resultText } from "../core/roll/result.js";
import { SeededRandom } from "../core/seeded-random.js";

/** @import { EntryReference } from "../common/entries-in-result.js" */
/** @import { RollResult } from "../core/roll/result.js" */
/** @import { TableData } from "../core/table.js" */

const [MOST_CREATURES, MOST_EACH, MOST_BOXES] = [24, 30, 90];

/**
 * Each creature's short form and boxes. Their dice change no other result of the seed.
 * @param {RollResult} result
 * @param {Map<string, TableData>} tables
 * @param {string} seed
 */
export function talliesOf(result, tables, seed) {
  const random = new SeededRandom(`${seed} ${resultText(result)}`);
  return entriesInResult(result, tables).flatMap(({ entry, count }) => [
    ...inShort(entry, resultText(result) !== entry.name),
    ...tally(entry, count, random),
  ]);
}

/**
 * @param {EntryReference} entry
 * @param {boolean} isNamed
 */
export function inShort({ name, line }, isNamed) {
  const label = isNamed ? [element("b", {}, `${name}:`), " "] : [];
  return line ? [element("span", { class: "in-short" }, ...label, line)] : [];
}

/**
 * Without `random`, dice are left for the reader to roll.
 * @param {EntryReference} entry
 * @param {number} count
 * @param {SeededRandom} [random]
 */
export function tally({ track }, count = 1, random = undefined) {
  if (!track || count < 1 || count > MOST_CREATURES) return [];
  const [label, amount] = track;
  const dice = /^-?\d+$/.test(amount) ? null : parseDice(amount);
  const starts = Array.from({ length: dice && !random ? 0 : count }, () =>
    dice && random ? Math.max(1, random.throw(dice).total) : Number(amount),
  );
  if (Math.min(...starts) < 1) return [];
  const total = starts.reduce((sum, start) => sum + start, 0);
  const boxes =
    total && total <= MOST_BOXES && Math.max(...starts) <= MOST_EACH
      ? starts.map((length) => Array.from({ length }, () => element("i", {})))
      : (total ? starts : [amount]).map((start) => [
          element("i", { class: "written" }, `${start}`),
        ]);
  const each = boxes.flatMap((own) => [" ", element("span", { class: "tally-boxes" }, ...own)]);
  return [element("span", { class: "tally" }, label, ...each)];
}
