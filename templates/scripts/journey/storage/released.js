// Releases before campaigns kept single journeys, with a whole state in each entry of the log.

import { say } from "../../core/strings.js";
import { patchBetween } from "./patches.js";

/** @import { Attempt } from "../engine/attempt.js" */
/** @import { State } from "../engine/state.js" */
/** @import { LogLine } from "../engine/story.js" */
/** @import { Campaign, Habit, LogEntry } from "./format.js" */

/** @typedef {{kind: string, title: string, lines: LogLine[], before: State}} ReleasedEntry */
/**
 * @typedef {object} ReleasedJourney
 * @property {string} id
 * @property {string} stamp
 * @property {string} name
 * @property {boolean} hidden
 * @property {boolean} typed
 * @property {State} state
 * @property {ReleasedEntry[]} log
 * @property {Record<string, Habit[]>} habits
 * @property {Attempt | null} attempt
 * @property {{entries: ReleasedEntry[], state: State, attempt: Attempt | null}[]} [undone] The
 *   first release has none.
 */

/**
 * A campaign of this one journey.
 * @param {string} rules Their id.
 * @param {ReleasedJourney} journey
 * @returns {Campaign & {past: never[]}}
 */
export function asCampaign(rules, journey) {
  const { id, stamp, name, hidden, typed, attempt = null, undone = [] } = journey;
  const isFirstRelease = !journey.undone;

  /** @type {(entries: ReleasedEntry[], last: State) => {entries: LogEntry[], state: State}} */
  const converted = (entries, last) => {
    const given = [...entries.map(({ before }) => before), last];
    const ids = memberIds(given);
    const states = given.map((state, index) => ({
      ...state,
      name,
      shifts: state.shifts ?? {},
      earlierStreaks: undefined,
      party: state.party.map((each, place) => ({ ...each, id: each.id ?? ids[index][place] })),
    }));
    const log = entries.map(({ kind, title, lines }, index) => {
      const back = patchBetween(states[index + 1], states[index]);
      const tellsRoute = isFirstRelease && kind === "correction" && "route" in back;
      const { day } = states[index];
      return { kind, title, day, back, lines: tellsRoute ? lines.map(withValueSecret) : lines };
    });
    return { entries: log, state: states[entries.length] };
  };

  const { entries: log, state } = converted(journey.log, journey.state);
  const habits = Object.entries(journey.habits).map(([habit, deeds]) => [
    habit,
    deeds.map((deed, place) => ({ ...deed, who: deed.who ?? state.party[place]?.id ?? "" })),
  ]);
  const open = {
    ...{ rules, state, log, attempt, habits: Object.fromEntries(habits) },
    undone: undone.map((each) => ({ ...each, ...converted(each.entries, each.state) })),
  };
  return { id, stamp, name, typed, hidden, open, past: [], ahead: [], places: {} };
}

/**
 * The first release told a corrected route's options even while the length was hidden.
 * @param {LogLine} line
 */
function withValueSecret(line) {
  const joint = say("journey.now", { title: "", value: "" });
  return line.text?.includes(joint) ? { ...line, secret: true } : line;
}

/**
 * From one state to the next, a character is known by name; or by place, if renamed.
 * @param {State[]} states
 */
function memberIds(states) {
  let count = 0;
  /** @type {{id: string, name: string}[]} */
  let known = [];
  return states.map(({ party }) => {
    const free = new Set(known);
    const take = (/** @type {(typeof known)[0] | undefined} */ old) =>
      old && free.delete(old) ? old.id : undefined;
    const byName = party.map(({ name }) => take([...free].find((old) => old.name === name)));
    known = party.map(({ name }, place) => ({
      name,
      id: byName[place] ?? take(known[place]) ?? `${count++}`,
    }));
    return known.map(({ id }) => id);
  });
}
