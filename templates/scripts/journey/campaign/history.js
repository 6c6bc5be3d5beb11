// Going back and forth in a campaign. Going back always returns to an earlier state, whole.

import { statesBefore } from "../storage/format.js";

/** @import { Campaign, Episode, LogEntry } from "../storage/format.js" */
/** @import { CampaignStore } from "../storage/store.js" */

/**
 * @param {Episode} episode
 * @param {number} index This entry of the log is undone, with all after it.
 * @returns {Episode}
 */
export function withUndo(episode, index) {
  const { state, log, attempt, undone } = episode;
  const entries = log.slice(index);
  return {
    ...episode,
    state: statesBefore(state, entries)[0],
    log: log.slice(0, index),
    attempt: null,
    undone: [...undone, { entries, state, attempt }],
  };
}

/**
 * The first entry of the last thing that the Warden did, which may be a wait of many Watches.
 * @param {LogEntry[]} log
 */
export function lastDeedStart(log) {
  return Math.max(
    0,
    log.findLastIndex(({ attempt }) => !attempt?.joined),
  );
}

/** @param {Campaign} campaign */
export function canRedo({ open, ahead }) {
  return open.undone.length + ahead.length > 0;
}

/**
 * Reverses the last undo, which may have been that of setting out.
 * @param {CampaignStore} store
 * @param {Campaign} campaign
 * @returns {Campaign}
 */
export function withRedo(store, campaign) {
  const { open, past, ahead } = campaign;
  const last = open.undone.at(-1);
  if (!last) {
    const next = ahead[ahead.length - 1];
    return {
      ...campaign,
      past: [...past, store.close(open)],
      open: next,
      ahead: ahead.slice(0, -1),
    };
  }
  const { entries, state, attempt } = last;
  const [log, undone] = [[...open.log, ...entries], open.undone.slice(0, -1)];
  return { ...campaign, open: { ...open, state, log, attempt, undone } };
}

/** @param {Campaign} campaign */
export function stepsUndone({ open, ahead }) {
  return [open, ...ahead]
    .flatMap(({ undone }) => undone.flatMap(({ entries }) => entries))
    .filter(({ kind }) => kind === "step").length;
}
