// A result as the end of an address: the dice that fell, and how the tables were being read.

import { checkedPicks } from "../backup/things/rolls.js";
import { freshMemory } from "../core/roll/memory.js";
import { resultText, rollsIn } from "../core/roll/result.js";
import { SeededRandom } from "../core/seeded-random.js";
import { rollWith } from "../site/session/state.js";
import { session } from "../site/session/stored-session.js";

/** @import { RollResult } from "../core/roll/result.js" */
/** @import { TableData } from "../core/table.js" */
/** @import { Picks } from "../site/session/picks.js" */

/**
 * @param {TableData} table
 * @param {RollResult} result
 */
export function resultHash(table, result) {
  const dice = (result.fields ?? []).map(({ totals }) => totals.join(".")).join("_");
  const values = new URLSearchParams({ dice, check: checkOf(result) });
  const [choices, picks] = [result.request.choices ?? {}, picksIn(result)];
  if (Object.keys({ ...choices, ...picks }).length)
    values.set("with", JSON.stringify({ choices, picks }));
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
  const kept = (values.get("dice") ?? "")
    .split("_")
    .map((field) => field.match(/-?\d+/g)?.map(Number));
  const { choices, picks } = readPicks(values.get("with"));
  const state = { random: new SeededRandom(hash), memory: freshMemory(), picks };
  const result = await rollWith(state, { table: table.id, home: table.home, choices }, [], kept);
  return { result, isSame: checkOf(result) === values.get("check") };
}

/** @param {string | null} text */
function readPicks(text) {
  try {
    return checkedPicks(JSON.parse(text ?? ""));
  } catch {
    return { choices: {}, picks: {} };
  }
}

/** @param {RollResult} result */
function checkOf(result) {
  return new SeededRandom(resultText(result)).word().toString(36);
}

/**
 * The picks that a result was rolled with. The controls may have changed since, so they are asked
 * only where its rolls on one table disagree.
 * @param {RollResult} result
 */
function picksIn(result) {
  const requests = rollsIn(result).map(({ request }) => request);
  /** @type {Record<string, Picks>} */
  const picks = {};
  for (const id of new Set(requests.map(({ table }) => table ?? ""))) {
    const own = requests.filter(({ table }) => table === id);
    for (const key of /** @type {const} */ (["column", "variant", "modifier"])) {
      const values = [...new Set(own.map((request) => request[key]))];
      if (!values.length || values.includes(undefined)) continue;
      const value = values.length > 1 ? session.picks[id]?.[key] : values[0];
      if (value !== undefined) picks[id] = { ...picks[id], [key]: value };
    }
  }
  return picks;
}
