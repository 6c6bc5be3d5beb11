// Campaigns as they are stored and exported. Every version must open in every later release.

import { Refusal } from "../../core/dice.js";
import { expectStored } from "../../core/storage.js";
import { say } from "../../core/strings.js";
import { patched } from "./patches.js";
import { asCampaign } from "./released.js";
import { isCampaign, isEpisode, isReleasedJourney, isState } from "./shapes.js";

/** @import { Attempt } from "../engine/attempt.js" */
/** @import { Deed } from "../engine/procedure.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { LogLine } from "../engine/story.js" */
/** @import { Patch } from "./patches.js" */

/**
 * @typedef {object} LogEntry
 * @property {string} kind `step`, `free`, `correction` or `note`.
 * @property {string} title
 * @property {number} day
 * @property {LogLine[]} lines
 * @property {Patch} back It turns the state after this entry into the state before it.
 * @property {Attempt} [attempt] With which it can be played again.
 * @property {string} [note] The Warden's.
 */
/** @typedef {{entries: LogEntry[], state: State, attempt: Attempt | null}} Undone */
/** @typedef {{title: string, when: number, attempt: Attempt, note?: string}} Replay */
/** @typedef {Deed & {who: string}} Habit What the character with this id did, or wishes to do. */
/**
 * A stretch of play under one procedure, such as a journey.
 * @typedef {object} Episode
 * @property {string} rules The procedure's id.
 * @property {State} state
 * @property {LogEntry[]} log
 * @property {Record<string, Habit[]>} habits What each did the last time, by Watch and action.
 * @property {Attempt | null} attempt A step that waits for an answer.
 * @property {Undone[]} undone What each undo took away, the latest last.
 * @property {Replay[]} [again] The steps that followed a roll which has been changed.
 */
/**
 * @typedef {object} Campaign
 * @property {string} id
 * @property {string} stamp New with each save, so that a tab can tell if another has saved since.
 * @property {string} name
 * @property {boolean} typed Whether the Warden rolls real dice.
 * @property {string[]} past The ids of its closed episodes, in order.
 * @property {Episode} open
 * @property {Episode[]} ahead Later episodes that were undone, the next last.
 * @property {Record<string, {day: number, title: string, text: string}>} places Notes, by place.
 * @property {boolean} [hidden] A released journey that turns the players' view on when it opens.
 */
/** @typedef {Omit<Campaign, "past"> & {past: Episode[]}} WholeCampaign */

const [FORMAT, VERSION, MOST_MB] = ["wardenpress-campaign", 1, 20];
const [RELEASED_FORMAT, RELEASED_VERSION] = ["wardenpress-journey", 1];

/**
 * @param {Rules} rules
 * @param {WholeCampaign} campaign
 */
export function campaignFileText(rules, campaign) {
  return JSON.stringify({ format: FORMAT, version: VERSION, rules: rules.campaigns, campaign });
}

/**
 * Reads a campaign, or a journey that an earlier release exported. Throws a Refusal that says what
 * is wrong with the file.
 * @param {Rules} rules
 * @param {File} file
 * @returns {Promise<WholeCampaign>}
 */
export async function readCampaignFile(rules, file) {
  const refusal = (/** @type {string} */ key, values = {}) =>
    new Refusal(say(key, { file: file.name, ...values }));
  if (file.size > MOST_MB * 1e6) throw refusal("journey.file_too_large", { most: MOST_MB });
  try {
    const saved = JSON.parse(await file.text());
    const isReleased = saved.format === RELEASED_FORMAT;
    expectStored((isReleased || saved.format === FORMAT) && saved.version >= 1 && saved.rules);
    if (saved.version > (isReleased ? RELEASED_VERSION : VERSION))
      throw refusal("journey.file_newer");
    if (saved.rules !== rules.campaigns) throw refusal("journey.file_other", saved);
    expectStored(!isReleased || isReleasedJourney(saved.journey));
    const campaign = isReleased ? asCampaign(saved.rules, saved.journey) : saved.campaign;
    expectStored(isCampaign({ ...campaign, past: [] }));
    expectStored([...campaign.past, campaign.open, ...campaign.ahead].every(isWhole));
    return campaign;
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("journey.file_damaged");
  }
}

/**
 * Whether Undo and Redo lead only to sound states.
 * @param {Episode} episode
 */
function isWhole(episode) {
  if (!isEpisode(episode)) return false;
  const runs = [{ state: episode.state, entries: episode.log }, ...episode.undone];
  return runs.every(({ state, entries }) => statesBefore(state, entries).every(isState));
}

/**
 * The state before each of these entries, in their order.
 * @param {State} last The state after them all.
 * @param {LogEntry[]} entries
 */
export function statesBefore(last, entries) {
  let state = last;
  return entries
    .toReversed()
    .map(({ back }) => (state = patched(state, back)))
    .reverse();
}
