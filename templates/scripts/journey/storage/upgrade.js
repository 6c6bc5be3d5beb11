// Brings a journey up to date. That takes its rules, which only its own pages have, so each journey
// is upgraded as it is opened and carries its own number. A change that an earlier release could
// not play on from needs a migration in backup/things/journeys.js instead.

import { say } from "../../core/strings.js";
import { pastStates } from "../logic/history.js";
import { choicesIn } from "../logic/rules.js";

/** @import { Rules } from "../logic/rules.js" */
/** @import { State } from "../logic/state.js" */
/** @import { LogEntry, SavedJourney } from "./format.js" */

/** The first turns revision 1 into revision 2, and so on. */
const UPGRADES = [withCorrectableStates];
export const JOURNEY_REVISION = UPGRADES.length + 1;

/**
 * @param {Rules} rules
 * @param {SavedJourney} journey
 * @returns {SavedJourney}
 */
export function upgradeJourney(rules, journey) {
  const due = UPGRADES.slice((journey.revision ?? 1) - 1);
  return due.reduce((old, step) => ({ ...step(rules, old), revision: JOURNEY_REVISION }), journey);
}

/**
 * Works out the parts that the first release lacked.
 * @param {Rules} rules
 * @param {SavedJourney} journey
 * @returns {SavedJourney}
 */
function withCorrectableStates(rules, journey) {
  // Two releases stored journeys with no number. Those of the second have these parts already.
  if (journey.undone) return journey;
  const states = [...pastStates(journey), journey.state];
  const ids = memberIds(states);
  /** @type {State["streaks"]} */
  let earlierStreaks = {};
  const upgraded = states.map((state, index) => {
    const party = state.party.map((member, place) => ({ ...member, id: ids[index][place] }));
    const whole = { ...state, party, shifts: {}, earlierStreaks };
    // A streak's table was rolled in this step if the streak changed, and is likely to be at dawn.
    const changed = JSON.stringify(state.streaks) !== JSON.stringify(states[index + 1]?.streaks);
    if (journey.log[index]?.kind === "step" && (state.dawn || changed)) {
      earlierStreaks = state.streaks;
    }
    return whole;
  });
  const state = upgraded[journey.log.length];
  const habits = Object.entries(journey.habits).map(([habit, deeds]) => [
    habit,
    deeds.map((deed, place) => ({ ...deed, who: state.party[place]?.id ?? "" })),
  ]);
  const log = journey.log.map((entry, index) => ({
    ...withRouteSecret(rules, entry),
    before: upgraded[index],
  }));
  return { ...journey, state, log, habits: Object.fromEntries(habits), undone: [] };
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

/**
 * The first release told corrections to the route even while the length was hidden.
 * @param {Rules} rules
 * @param {LogEntry} entry
 * @returns {LogEntry}
 */
function withRouteSecret(rules, entry) {
  if (entry.kind !== "correction") return entry;
  const telling = choicesIn(rules, "route").flatMap(({ title, options }) =>
    options.map((option) => say("journey.now", { title, value: option.title })),
  );
  const lines = entry.lines.map((line) =>
    telling.includes(line.text ?? "") ? { ...line, secret: true } : line,
  );
  return { ...entry, lines };
}
