// A result as the end of an address: the dice that fell, and how the tables were being read.

import { checkedPicks } from "../backup/things/rolls.js";
import { settingsOf } from "../core/roll/kept.js";
import { freshMemory } from "../core/roll/memory.js";
import { resultText, rollsIn } from "../core/roll/result.js";
import { SeededRandom } from "../core/seeded-random.js";
import { rollWith } from "../site/session/state.js";

/** @import { Making, Settings } from "../core/roll/kept.js" */
/** @import { RollResult } from "../core/roll/result.js" */
/** @import { TableData } from "../core/table.js" */

/** In place of a total, where nothing was left to draw. */
const NO_DRAW = "x";

/**
 * @param {TableData} table
 * @param {RollResult} result
 */
export function resultHash(table, result) {
  const made = result.fields ?? [];
  const dice = made.map(({ totals }) => totals.map((each) => each ?? NO_DRAW).join(".")).join("_");
  const values = new URLSearchParams({ dice, check: checkOf(result) });
  const rolled = new Set(rollsIn(result).map(({ request }) => request.table));
  const inUse = (/** @type {Settings} */ { choices, picks }) => ({
    choices,
    picks: Object.fromEntries(Object.entries(picks).filter(([id]) => rolled.has(id))),
  });
  const { choices, picks } = inUse(settingsOf(result));
  const fields = Object.fromEntries(
    made.flatMap(({ settings, streaks }, index) =>
      settings || streaks ? [[index, { settings: settings && inUse(settings), streaks }]] : [],
    ),
  );
  if (Object.keys({ ...choices, ...picks, ...fields }).length)
    values.set("with", JSON.stringify({ choices, picks, fields }));
  return `#${encodeURIComponent(table.anchor)}&${values}`;
}

/**
 * The result that an address holds for this table, if any. It draws nothing from the session.
 * @param {TableData} table
 * @param {string} hash
 */
export async function resultAt(table, hash) {
  if (!hash.startsWith(`#${encodeURIComponent(table.anchor)}&dice=`)) return undefined;
  const values = new URLSearchParams(hash);
  const { choices, picks, fields } = readSettings(values.get("with"));
  const kept = (values.get("dice") ?? "").split("_").map((field, index) => {
    const totals = field.split(".").filter((each) => each === NO_DRAW || /^-?\d+$/.test(each));
    return { ...fields.get(index), totals: totals.map((n) => (n === NO_DRAW ? null : Number(n))) };
  });
  const state = { random: new SeededRandom(hash), memory: freshMemory(), picks };
  const result = await rollWith(state, { table: table.id, home: table.home, choices }, [], kept);
  return { result, isSame: checkOf(result) === values.get("check") };
}

/**
 * @param {string | null} text
 * @returns {Settings & {fields: Map<number, Partial<Making>>}}
 */
function readSettings(text) {
  try {
    const read = JSON.parse(text ?? "");
    const fields = new Map();
    for (const [index, { settings, streaks }] of Object.entries(read.fields ?? {})) {
      const own = settings && checkedPicks(settings);
      fields.set(Number(index), { settings: own, streaks: streaks?.map(Boolean) });
    }
    return { ...checkedPicks(read), fields };
  } catch {
    return { choices: {}, picks: {}, fields: new Map() };
  }
}

/** @param {RollResult} result */
function checkOf(result) {
  return new SeededRandom(resultText(result)).word().toString(36);
}
