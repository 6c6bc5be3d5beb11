// Rerolling, clearing and undoing, with draws put back and streaks counted again.

import { settingsOf } from "../core/roll/kept.js";
import { tableOfPile } from "../core/roll/memory.js";
import { rollsIn, walkResult } from "../core/roll/result.js";
import { asStep, EVERY_TABLE, loggable, rollWith, takeBackStep } from "../site/session/state.js";

/** @import { RollResult } from "../core/roll/result.js" */
/** @import { Throw } from "../core/seeded-random.js" */
/** @import { Entry, State, Step } from "../site/session/state.js" */

/** @param {State} state */
export async function emptyLog(state) {
  if (state.log.length)
    await asStep(state, "clear", (step) => (step.dropped = state.log.splice(0)));
}

/**
 * Takes back the latest change, and gives its kind. Past the oldest step, takes back rolls.
 * @param {State} state
 * @returns {Step["kind"] | undefined}
 */
export function undoChange(state) {
  if (state.steps.length) return takeBackStep(state)?.kind;
  const entry = state.log.pop();
  if (!entry) return undefined;
  for (const roll of rollsIn(entry).reverse()) {
    const { request, run } = roll;
    if (isResetAfter(entry, request.table)) continue;
    putBack(roll, state.memory.drawn);
    if (run) state.memory.runs.set(request.table ?? "", run[0]);
  }
  const last = state.log.at(-1);
  if (last && entry.resets) last.resets = [...(last.resets ?? []), ...entry.resets];
  return "roll";
}

/**
 * Puts back what an entry drew, since a new result takes its place. Its streaks are taken back
 * too, unless later rolls have counted on from them.
 * @param {State} state
 * @param {Step} step
 * @param {number} index
 * @returns Whether its streaks were taken back.
 */
export function supersede({ log, memory }, step, index) {
  step.changed[index] = log[index];
  const rolls = rollsIn((log[index] = structuredClone(log[index])));
  const isCurrent = (/** @type {RollResult} */ { request }) =>
    !log.slice(index).some((entry) => isResetAfter(entry, request.table));
  const later = log.slice(index + 1).flatMap(rollsIn);
  const counted = new Set(later.filter(({ run }) => run).map(({ request }) => request.table));
  const endsStreaks = rolls.every(
    (roll) => !roll.run || (isCurrent(roll) && !counted.has(roll.request.table)),
  );
  for (const roll of rolls.filter((each) => (each.pile || each.run) && isCurrent(each)).reverse()) {
    putBack(roll, memory.drawn);
    Object.assign(roll, { pile: undefined, copied: true });
    if (!(roll.run && endsStreaks)) continue;
    memory.runs.set(roll.request.table ?? "", roll.run[0]);
    roll.run = undefined;
  }
  return endsStreaks;
}

/**
 * @param {State} state
 * @param {Entry} entry In the log.
 * @param {RollResult} part The entry itself, or a roll within it.
 */
export function rerollPart(state, entry, part) {
  return asStep(state, "reroll", async (step) => {
    // Each streak as it was before the log's first roll.
    const runs = new Map(state.memory.runs);
    for (const { request, run } of state.log.flatMap(rollsIn).reverse()) {
      if (run) runs.set(request.table ?? "", run[0]);
    }
    for (const [index, each] of state.log.entries()) {
      const note = () => (step.changed[index] ??= structuredClone(each));
      // The walk goes on into whatever a roll is replaced with.
      for (const [roll] of walkResult(each)) {
        if (each === entry && roll === part) {
          note();
          await replaceRoll(state, index, roll, runs);
        }
        const { request, run, total = 0, modifier = 0, faces = [], thrown } = roll;
        if (!(run && request.table)) continue;
        const before = runs.get(request.table) ?? 0;
        if (!run[2]) {
          // A flower makes the same move from the hex that it is now in.
          if (before !== run[0]) note();
          if (before !== run[0] && thrown !== undefined && !each.fields)
            await replaceRoll(state, index, roll, runs, [{ total: thrown, faces }]);
          roll.run = [before, roll.total ?? 0, 0];
          runs.set(request.table, roll.run[1]);
          continue;
        }
        const after = run[1] && before + 1;
        if (before !== run[0]) note();
        roll.run = [before, after, run[2]];
        const [wasStreak, isStreak] = [roll.status === "streak", after >= run[2]];
        const given = [{ total: total - modifier, faces }];
        // A generator's fields change only when they are rerolled themselves.
        if (isStreak !== wasStreak && !each.fields)
          await replaceRoll(state, index, roll, runs, given);
        runs.set(request.table, after);
      }
      for (const table of runs.keys()) if (isResetAfter(each, table)) runs.delete(table);
    }
    state.memory.runs = runs;
  });
}

/**
 * Rolls again in the same way. Piles that have been reset since are left as they are now.
 * @param {State} state
 * @param {number} index Its entry's place in the log.
 * @param {Entry} roll Changed in place, so that whatever holds it need not be.
 * @param {Map<string, number>} runs The streaks just before it.
 * @param {Throw[]} [given]
 */
async function replaceRoll(state, index, roll, runs, given) {
  const { request, asked, resets } = roll;
  const { picks } = settingsOf(state.log[index]);
  // The first release noted a reset by taking `run` and `pile` from the rolls before it.
  const uncounted = rollsIn(roll)
    .filter(({ dice, row }) => dice && typeof row === "number")
    .filter(({ run, pile, copied }) => !(run || pile || copied))
    .map((each) => each.request.table);
  const isCurrent = (/** @type {[string, unknown]} */ [pile]) =>
    !uncounted.includes(tableOfPile(pile)) &&
    !state.log.slice(index).some((entry) => isResetAfter(entry, tableOfPile(pile)));
  const drawn = new Map([...state.memory.drawn].filter(isCurrent));
  for (const each of rollsIn(roll)) putBack(each, drawn);

  const memory = { drawn, runs: new Map(runs) };
  const fresh = await rollWith({ random: state.random, memory, picks }, request, given);
  if (roll !== state.log[index]) fresh.picks = undefined;
  for (const [pile, rows] of [...drawn].filter(isCurrent)) state.memory.drawn.set(pile, rows);
  for (const each of rollsIn(fresh)) {
    if (uncounted.includes(each.request.table)) each.run = each.pile = undefined;
  }
  for (const key of Object.keys(roll)) Reflect.deleteProperty(roll, key);
  Object.assign(roll, loggable(fresh), { asked, resets });
}

/**
 * A deck's pile holds cards, and any other holds rows.
 * @param {RollResult} roll
 * @param {Map<string, Set<number>>} drawn
 */
function putBack({ pile = "", card, total, row }, drawn) {
  drawn.get(pile)?.delete((card ? total : row) ?? -1);
}

/**
 * @param {Entry} entry
 * @param {string} [table]
 */
function isResetAfter({ resets = [] }, table) {
  return resets.some((each) => each === table || each === EVERY_TABLE);
}
