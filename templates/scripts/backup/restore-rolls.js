// Restores the roll log, and the draws, streaks and choices that go with it.

import { plainMemory, tableOfPile } from "../core/roll/memory.js";
import { rollsIn } from "../core/roll/result.js";
import { say } from "../core/strings.js";
import { LOG_LENGTH } from "../site/session/state.js";
import { storedLog, storedSession, storedSteps } from "./things/rolls.js";

/** @import { RollMemory } from "../core/roll/memory.js" */
/** @import { Entry } from "../site/session/state.js" */
/** @import { Restoring } from "./restore.js" */

/** @param {Restoring} restoring */
export function restoreLog(restoring) {
  const { own, onlyInBackup } = compareLogs(restoring);
  const room = Math.max(0, LOG_LENGTH - own.length);
  const count = Math.max(0, onlyInBackup.length - room);
  if (count) restoring.remarks.push(say("backup.log_full", { count }));
  restoring.prepend(storedLog, onlyInBackup.slice(count), own);
}

/**
 * The browser's own seed, choices and picks stay. The backup's fill the gaps.
 * @param {Restoring} restoring
 */
export function restoreSession(restoring) {
  const [theirs, own] = [restoring.incoming(storedSession), storedSession.read()];
  if (!theirs) return;
  const memory = plainMemory(
    own ? joinedMemory(own.memory, theirs.memory, compareLogs(restoring)) : theirs.memory,
  );
  const { seed, state } = own ?? theirs;
  const choices = { ...theirs.choices, ...own?.choices };
  const picks = { ...theirs.picks, ...own?.picks };
  restoring.writes.set(storedSession, { seed, state, ...memory, choices, picks });
  if (!own || JSON.stringify(memory) === JSON.stringify(plainMemory(own.memory))) return;
  restoring.remarks.push(say("backup.draws"));
  // An earlier step remembers the decks as they were, and undoing it would fill them again.
  restoring.writes.set(storedSteps, { stamp: "", steps: [] });
}

/**
 * If the logs share rolls of a table and only one side has rolled it since, that side is right,
 * for it may have shuffled. Otherwise, whatever either has drawn stays drawn.
 * @param {RollMemory} own
 * @param {RollMemory} theirs
 * @param {ReturnType<typeof compareLogs>} logs
 * @returns {RollMemory}
 */
function joinedMemory(own, theirs, { shared, onlyHere, onlyInBackup }) {
  const [inBoth, since, elsewhere] = [shared, onlyHere, onlyInBackup].map(
    (entries) => new Set(entries.flatMap(rollsIn).map(({ request }) => request.table)),
  );
  const { drawn, runs } = structuredClone(own);
  const isBehind = (/** @type {string} */ table) =>
    inBoth.has(table) && elsewhere.has(table) && !since.has(table);
  for (const kept of [drawn, runs]) {
    for (const key of kept.keys()) if (isBehind(tableOfPile(key))) kept.delete(key);
  }
  const isNews = (/** @type {string} */ table) => elsewhere.has(table) || !inBoth.has(table);
  for (const [pile, rows] of theirs.drawn) {
    if (isNews(tableOfPile(pile))) drawn.set(pile, new Set([...(drawn.get(pile) ?? []), ...rows]));
  }
  for (const [table, run] of theirs.runs) {
    if (isNews(table) && !runs.has(table)) runs.set(table, run);
  }
  return { drawn, runs };
}

/** @param {Restoring} restoring */
function compareLogs(restoring) {
  const own = storedLog.read() ?? [];
  // A later Shuffle or Reset is noted in the entry before it, which is still the same roll.
  const textOf = (/** @type {Entry} */ entry) => JSON.stringify({ ...entry, resets: undefined });
  const [onlyHere, texts] = [[...own], own.map(textOf)];
  /** @type {Entry[][]} */
  const [shared, onlyInBackup] = [[], []];
  for (const entry of restoring.incoming(storedLog) ?? []) {
    const at = texts.indexOf(textOf(entry));
    (at < 0 ? onlyInBackup : shared).push(entry);
    // Two rolls may be alike, so each of ours stands for only one.
    if (at >= 0) for (const list of [texts, onlyHere]) list.splice(at, 1);
  }
  return { own, shared, onlyHere, onlyInBackup };
}
