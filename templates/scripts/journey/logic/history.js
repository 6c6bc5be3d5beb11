// A journey's log, and going back and forth in it. Each function gives the parts that change.

import { say } from "../../core/strings.js";
import { correctionLines } from "./changes.js";
import { fitState } from "./state.js";

/** @import { SavedJourney } from "../storage/format.js" */
/** @import { Reading, Rules } from "./rules.js" */
/** @import { State } from "./state.js" */

/**
 * Corrections that follow each other are one entry in the log.
 * @param {Rules} rules
 * @param {SavedJourney} journey
 * @param {State} state
 * @returns {Partial<SavedJourney>}
 */
export function withCorrection(rules, { log, state: now }, state) {
  if (!correctionLines(rules, now, state).length) return { state };
  const last = log.at(-1);
  const joins = last?.kind === "correction";
  const before = joins ? fitState(rules, last.before) : now;
  const lines = correctionLines(rules, before, state);
  const entry = { kind: "correction", title: say("journey.correction"), lines, before };
  const kept = joins ? log.slice(0, -1) : log;
  return { state, log: lines.length ? [...kept, entry] : kept, undone: [] };
}

/**
 * @param {Rules} rules
 * @param {SavedJourney} journey
 * @param {number} index This entry of the log is undone, with all after it.
 * @returns {Partial<SavedJourney>}
 */
export function withUndo(rules, { state, log, attempt, undone }, index) {
  return {
    state: fitState(rules, log[index].before),
    log: log.slice(0, index),
    attempt: null,
    undone: [...undone, { entries: log.slice(index), state, attempt }],
  };
}

/**
 * @param {Rules} rules
 * @param {SavedJourney} journey
 * @param {number} times How many undos are reversed.
 * @returns {Partial<SavedJourney>}
 */
export function withRedo(rules, { log, undone }, times = 1) {
  const redone = undone.slice(-times);
  return {
    state: fitState(rules, redone[0].state),
    log: [...log, ...redone.toReversed().flatMap(({ entries }) => entries)],
    attempt: redone[0].attempt,
    undone: undone.slice(0, -times),
  };
}

/** @param {SavedJourney} journey */
export function stepsUndone({ undone }) {
  return undone.flatMap(({ entries }) => entries).filter(({ kind }) => kind === "step").length;
}

/**
 * The index of the first step that was played since a reading was last rolled, or -1.
 * If the log shows no roll of its table, it goes by the last step that changed the reading.
 * @param {Rules} rules
 * @param {SavedJourney} journey
 * @param {Reading} reading
 */
export function firstStepAfterRoll(rules, { log, state }, { name, table }) {
  const title = rules.table.get(table)?.title;
  const rolled = log.findLastIndex(({ lines }) =>
    lines.some(({ kind, label }) => kind === "roll" && label === title),
  );
  const changed = log.findLastIndex(
    ({ kind, before }, index) =>
      kind === "step" && before.values[name] !== (log[index + 1]?.before ?? state).values[name],
  );
  const since = rolled < 0 ? changed : rolled;
  return log.findIndex(({ kind }, index) => index > since && kind === "step");
}

/**
 * The states that a journey has been in, the oldest first.
 * @param {SavedJourney} journey
 */
export function pastStates({ log }) {
  return log.map(({ before }) => before);
}
