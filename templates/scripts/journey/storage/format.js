// Journeys as they are stored and exported. Every version must open in every later release.
// Parts that an earlier revision lacks are optional here, and upgrade.js supplies them.

import { Refusal } from "../../core/dice.js";
import { SeededRandom } from "../../core/seeded-random.js";
import { expectStored } from "../../core/storage.js";
import { say } from "../../core/strings.js";

/** @import { Attempt } from "../logic/attempt.js" */
/** @import { Deed } from "../logic/procedure.js" */
/** @import { Rules } from "../logic/rules.js" */
/** @import { State } from "../logic/state.js" */
/** @import { LogLine } from "../logic/story.js" */

/**
 * @typedef {object} LogEntry
 * @property {string} kind `step`, `free`, `correction` or `note`.
 * @property {string} title
 * @property {LogLine[]} lines
 * @property {State} before What undoing it goes back to.
 */
/** @typedef {{entries: LogEntry[], state: State, attempt: Attempt | null}} Undone */
/** @typedef {Deed & {who: string}} Habit What the character with this id did, or wishes to do. */
/**
 * @typedef {object} SavedJourney
 * @property {string} id
 * @property {number} [revision] How far upgrade.js has brought it. Without one, it is 1.
 * @property {string} stamp New with each save, so that a tab can tell if another has saved since.
 * @property {string} name
 * @property {boolean} hidden Whether the length is kept from the players.
 * @property {boolean} typed Whether the Warden rolls real dice.
 * @property {State} state
 * @property {LogEntry[]} log
 * @property {Record<string, Habit[]>} habits What each did the last time, by Watch and action.
 * @property {Attempt | null} attempt A step that waits for an answer.
 * @property {Undone[]} undone What each undo took away, the latest last.
 */

const JOURNEY_FORMAT = "wardenpress-journey";
const JOURNEY_VERSION = 1;
const JOURNEY_FILE_MB = 20;

export function newStamp() {
  return new SeededRandom().state.map((word) => (word >>> 0).toString(36)).join("");
}

/**
 * Throws unless every part is as it should be.
 * @param {unknown} value
 */
export function reviveJourney(value) {
  /** @typedef {(value: any) => boolean} Check */
  /** @type {Check} */
  const text = (value) => typeof value === "string";
  /** @type {Check} */
  const flag = (value) => typeof value === "boolean";
  /** @type {Check} */
  const number = Number.isFinite;
  /** @type {Check} */
  const count = (value) => Number.isInteger(value) && value >= 0;
  /** @type {Check} */
  const size = (value) => number(value) && value >= 0;
  /** @type {Check} */
  const object = (value) => value?.constructor !== Array && value instanceof Object;
  /** @type {(check: Check) => Check} */
  const optional = (check) => (value) => value === undefined || value === null || check(value);
  /** @type {(check: Check, least?: number) => Check} */
  const list =
    (check, least = 0) =>
    (value) =>
      Array.isArray(value) && value.length >= least && value.every(check);
  /** @type {(check: Check) => Check} */
  const record = (check) => (value) => object(value) && Object.values(value).every(check);
  /** @type {(checks: Record<string, Check>) => Check} */
  const shape = (checks) => (value) =>
    object(value) && Object.entries(checks).every(([key, check]) => check(value[key]));

  const state = shape({
    ...{ day: count, watch: count, dawn: flag, leg: count, length: size, progress: size },
    route: list(record(text), 1),
    values: record((value) => text(value) || number(value)),
    ...{ today: record(text), shifts: optional(record(number)) },
    party: list(shape({ id: optional(text), name: text, values: record(number) }), 1),
    ...{ streaks: record(count), earlierStreaks: optional(record(count)) },
    ...{ foretold: record(number), drawn: record(list(count)), found: optional(list(text)) },
    packed: optional(flag),
  });
  const words = optional(text);
  const line = shape({
    ...{ kind: text, label: words, dice: words, result: words, text: words },
    ...{ depth: optional((depth) => count(depth) && depth < 10), secret: optional(flag) },
    instead: words,
  });
  const deed = { action: text, task: text };
  const free = optional(shape({ action: text, member: count }));
  const move = shape({ deeds: list(shape(deed)), choices: record(text), free });
  const attempt = optional(
    shape({ move, seed: text, typed: flag, answers: list(optional(Number.isInteger)) }),
  );
  const entries = list(shape({ kind: text, title: text, lines: list(line), before: state }));
  const journey = shape({
    ...{ id: text, stamp: text, name: text, hidden: flag, typed: flag, state, attempt },
    revision: optional((value) => count(value) && value > 0),
    log: entries,
    habits: record(list(shape({ ...deed, who: optional(text) }))),
    undone: optional(list(shape({ entries, state, attempt }))),
  });
  expectStored(journey(value));
  return /** @type {SavedJourney} */ (value);
}

/**
 * @param {Rules} rules
 * @param {SavedJourney} journey
 */
export function journeyFileText(rules, journey) {
  return JSON.stringify({
    format: JOURNEY_FORMAT,
    version: JOURNEY_VERSION,
    rules: rules.id,
    journey,
  });
}

/**
 * Throws a Refusal that says what is wrong with the file.
 * @param {Rules} rules
 * @param {File} file
 */
export async function readJourneyFile(rules, file) {
  const refusal = (/** @type {string} */ key, values = {}) =>
    new Refusal(say(key, { file: file.name, ...values }));
  if (file.size > JOURNEY_FILE_MB * 1e6)
    throw refusal("journey.file_too_large", { most: JOURNEY_FILE_MB });
  try {
    const saved = JSON.parse(await file.text());
    expectStored(saved.format === JOURNEY_FORMAT && saved.version >= 1 && saved.rules);
    if (saved.version > JOURNEY_VERSION) throw refusal("journey.file_newer");
    if (saved.rules !== rules.id) throw refusal("journey.file_other", saved);
    return reviveJourney(saved.journey);
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("journey.file_damaged");
  }
}
