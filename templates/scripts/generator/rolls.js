// What a generator's card does to the session. Nothing here touches the page.

import { keptFields, settingsOf } from "../core/roll/kept.js";
import { supersede } from "../log/corrections.js";
import { choicesFor } from "../site/session/choices.js";
import { addToLog, asStep, rollWith } from "../site/session/state.js";

/** @import { KeptFields, Settings } from "../core/roll/kept.js" */
/** @import { RollRequest, RollResult } from "../core/roll/result.js" */
/** @import { State, Step } from "../site/session/state.js" */

/**
 * Logs new results. Locked fields are copied from `shown`, and the rest follow the controls.
 * @param {State} state
 * @param {RollRequest} asked
 * @param {RollResult | undefined} shown
 * @param {(field: number) => boolean} isLocked
 */
export async function rollUnlocked(state, asked, shown, isLocked, times = 1) {
  const settings = { choices: await choicesFor(state.choices, asked), picks: state.picks };
  const kept = keptFields(shown, isLocked, true);
  return asStep(state, "roll", (step) => logResults(state, step, asked, settings, kept, times));
}

/**
 * Rolls one field with the result's own settings, and any that the Warden has changed since.
 * The new result takes over the old one's draws and streaks, so the rows that it rejects go back.
 * @param {State} state
 * @param {RollRequest} asked
 * @param {RollResult} shown
 * @param {number} field
 * @param {Settings} controls The session's, when the result was first shown.
 */
export async function rerollField(state, asked, shown, field, controls) {
  const settings = await withChanges(settingsOf(shown), state, asked, controls);
  const isKept = (/** @type {number} */ index) => index !== field;
  // The log is read afresh whenever another tab changes it, so its entries are found by value.
  const [fields, { log }] = [JSON.stringify(shown.fields), state];
  const index = log.findLastIndex(
    (entry) => entry.request.table === asked.table && JSON.stringify(entry.fields) === fields,
  );
  return asStep(state, "roll", (step) => {
    const takesOver = index >= 0 && supersede(state, step, index);
    return logResults(state, step, asked, settings, keptFields(shown, isKept, !takesOver), 1);
  });
}

/**
 * @param {Settings} own
 * @param {State} state
 * @param {RollRequest} asked
 * @param {Settings} before
 */
async function withChanges(own, state, asked, before) {
  const [choices, picks] = [{ ...own.choices }, { ...own.picks }];
  const chosen = await choicesFor(state.choices, asked);
  for (const [key, option] of Object.entries(state.choices)) {
    const [name] = key.split("\n");
    if (option !== before.choices[key]) choices[name] = chosen[name];
  }
  for (const [id, now] of Object.entries(state.picks)) {
    if (JSON.stringify(now) !== JSON.stringify(before.picks[id])) picks[id] = now;
  }
  return { choices, picks };
}

/**
 * @param {State} state
 * @param {Step} step
 * @param {RollRequest} asked
 * @param {Settings} settings
 * @param {KeptFields} kept
 * @param {number} times
 */
async function logResults(state, step, asked, { choices, picks }, kept, times) {
  const results = [];
  while (results.length < times)
    results.push(await rollWith({ ...state, picks }, { ...asked, choices }, [], kept));
  const entries = results.map((result) => ({ ...result, asked }));
  addToLog(state, step, entries);
  return results;
}
