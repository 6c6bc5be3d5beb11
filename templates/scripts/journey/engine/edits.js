// What the Warden changes by hand. An edit sets plain facts, and never the time.

import { editLines } from "./changes.js";
import { copyState, fitState } from "./state.js";
import { Turn } from "./steps.js";

/** @import { RouteEdit } from "../route/travel.js" */
/** @import { Resolver } from "./procedure.js" */
/** @import { Rules } from "./rules.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Edit
 * @property {string} [name]
 * @property {{id: string, name: string}[]} [party] Who is in it. An unknown id is a newcomer.
 * @property {Counts} [sets]
 * @property {Counts} [adds]
 * @property {Record<string, string>} [values] Readings and choices.
 * @property {Record<string, number>} [streaks]
 * @property {RouteEdit} [way]
 * @property {string} [room] The party is put there, and no time passes.
 * @property {string} [reveal] A hex whose hidden place the party is told of.
 */
/** @typedef {Record<string, Record<string, number>>} Counts By a character's id, or "" for the party. */

/**
 * @param {Turn} turn
 * @param {Edit} edit
 */
export function applyEdit(
  turn,
  { name, party, sets = {}, adds = {}, values, streaks, way, reveal, room },
) {
  const { rules, state, story } = turn;
  const before = copyState(state);
  if (name) state.name = name;
  if (party) {
    const members = party.map((each) => ({
      ...each,
      values: state.party.find(({ id }) => id === each.id)?.values ?? {},
    }));
    state.party = fitState(rules, { ...state, party: members }).party;
  }
  Object.assign(state.values, values);
  Object.assign(state.streaks, streaks);
  rules.travel?.replan(state, before, way);
  changeCounts(turn, sets, (_, to) => to);
  changeCounts(turn, adds, (value, by) => value + by);
  const isGiven = (/** @type {string} */ id) => rules.forecast.supply in (sets[id] ?? {});
  if (isGiven("") || state.party.every(({ id }) => isGiven(id))) delete state.packed;
  story?.lines.push(...editLines(rules, before, state));
  story?.skip(state);
  if (room) rules.rooms?.enter(state, room, story);
  if (reveal) (rules.maps ?? rules.rooms)?.search(state, story, reveal);
}

/**
 * @param {Turn} turn
 * @param {Counts} counts
 * @param {(value: number, given: number) => number} change
 */
function changeCounts(turn, counts, change) {
  for (const [id, given] of Object.entries(counts)) {
    const who = turn.state.party.filter((member) => !id || member.id === id);
    for (const name in given) {
      if (turn.rules.counter.has(name))
        turn.count(name, who, (value) => change(value, given[name]));
    }
  }
}

/**
 * The state as a form shows it: with the edit made, and nothing that would follow from it.
 * @param {Rules} rules
 * @param {State} before
 * @param {Edit} edit
 */
export function editedState(rules, before, edit) {
  const turn = new Turn(rules, copyState(before), /** @type {Resolver} */ ({}));
  applyEdit(turn, edit);
  return turn.state;
}
