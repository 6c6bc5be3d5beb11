// Rerolling and undoing, with draws put back and streaks counted again.

import { resultText, rollsIn } from "../core/result.js";
import { say } from "../core/strings.js";
import { loggable, rollLoading } from "./play.js";
import { lightRows } from "./rows.js";
import { inTurn, session } from "./session.js";
import { announce, showResult } from "./tray.js";

/** @import { RollResult } from "../core/result.js" */
/** @import { Throw } from "../core/seeded-random.js" */

/**
 * @param {RollResult} entry In the log.
 * @param {RollResult} part The entry itself, or a roll within it.
 */
export function reroll(entry, part) {
  amend(async () => {
    const counted = part.run;
    await replaceRoll(part);
    // A roll from before a reset stays out of the present streak.
    if (!counted) part.run = undefined;
  });
  inTurn(() => showResult(entry));
}

export function undoRoll() {
  amend(() => {
    const entry = session.log.pop();
    if (!entry) return;
    putBack(entry);
    lightRows([]);
    announce(say("log.undone", { text: resultText(entry) }));
  });
}

/** @param {() => unknown} change */
function amend(change) {
  inTurn(async () => {
    /** @type {Map<string, number>} Each streak as it was before the log's first roll. */
    const runs = new Map();
    for (const { request, run } of session.log.flatMap(rollsIn).reverse()) {
      if (run) runs.set(request.table ?? "", run[0]);
    }
    await change();
    await recount(runs);
  });
}

/**
 * Follows each streak through the log, and reads again any row that now starts or stops being one.
 * @param {Map<string, number>} runs
 */
async function recount(runs) {
  for (const roll of session.log.flatMap(rollsIn)) {
    const { request, run, total = 0, modifier = 0, faces = [] } = roll;
    if (!(run && request.table)) continue;
    const before = runs.get(request.table) ?? run[0];
    const after = run[1] && before + 1;
    roll.run = [before, after, run[2]];
    runs.set(request.table, after);
    if (after >= run[2] !== (roll.status === "streak")) {
      session.memory.runs.set(request.table, before);
      await replaceRoll(roll, [{ total: total - modifier, faces }]);
    }
  }
  for (const [table, run] of runs) session.memory.runs.set(table, run);
}

/**
 * @param {RollResult} roll Changed in place, so that whatever holds it need not be.
 * @param {Throw[]} [given]
 */
async function replaceRoll(roll, given) {
  putBack(roll);
  const fresh = loggable(await rollLoading(roll.request, given));
  for (const key of Object.keys(roll)) Reflect.deleteProperty(roll, key);
  Object.assign(roll, fresh);
}

/** @param {RollResult} result */
function putBack(result) {
  for (const { pile = "", row } of rollsIn(result))
    session.memory.drawn.get(pile)?.delete(row ?? -1);
}
