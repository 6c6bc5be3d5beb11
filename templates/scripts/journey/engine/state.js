// What a party has and what time it is, as plain data; and what can be read off that.

import { named } from "./rules.js";
import { timeNow, turnNumber } from "./time.js";

/** @import { RoutePosition } from "../route/legs.js" */
/** @import { Clause, Condition, Rules } from "./rules.js" */

/**
 * @typedef {object} Member
 * @property {string} id It stays with the character, whoever joins, leaves or is renamed.
 * @property {string} name
 * @property {Record<string, number>} values
 */
/**
 * @typedef {object} TurnState
 * @property {string} [name] That of the episode, which is here so that renaming can be undone.
 * @property {number} [turn] How many turns or Watches the episode has had.
 * @property {number} [minutes] Spent in short turns, and not yet counted as Watches.
 * @property {number} day
 * @property {number} watch The index of the Watch that is next to be played.
 * @property {boolean} dawn Whether the day's own steps come first.
 * @property {Record<string, string | number>} values The party's counters, choices and readings.
 * @property {Record<string, string>} today Choices that are shifted until the day ends.
 * @property {Record<string, number>} shifts By how many steps, counting those past the last option.
 * @property {Member[]} party
 * @property {Record<string, number>} streaks By table: its streak's length, or its flower's hex.
 * @property {Record<string, number>} foretold By table: what its dice will come to next.
 * @property {Record<string, number[]>} drawn By pile: the rows of unique tables that are used up.
 * @property {boolean} [packed] Whether the count of supplies began as the forecast's.
 * @property {string[]} [offers] The keys of the optional questions that are open.
 */
/** @typedef {TurnState & RoutePosition} State The engine only carries the position along. */

/** @type {RoutePosition} */
export const NOWHERE = { route: [], leg: 0, length: 0, progress: 0 };

/**
 * @param {Rules} rules
 * @param {{values: State["values"]} & Partial<RoutePosition>} plan
 * @param {string[]} names
 * @returns {State}
 */
export function startState(rules, plan, names) {
  const party = names.map((name, index) => ({ id: `${index}`, name, values: {} }));
  const time = { day: 1, watch: 0, dawn: true };
  const memory = { today: {}, shifts: {}, streaks: {}, foretold: {}, drawn: {} };
  return fitState(rules, { ...time, ...NOWHERE, ...plan, party, ...memory });
}

/**
 * Gives a state every name that the rules have, since they may have been edited. Other names are
 * kept, for they may belong to another procedure of the campaign.
 * @param {Rules} rules
 * @param {State} given
 */
export function fitState(rules, given) {
  const state = copyState(given);
  if (!rules.turn) {
    state.watch = Math.min(state.watch, rules.watches.length - 1);
    state.dawn &&= rules.eachDay.length > 0;
  }
  const { values, party } = state;
  for (const { name, section, options } of rules.choices) {
    if (section === "route") delete values[name];
    else if (section !== "assumptions" || name in values) {
      values[name] = (named(options, values[name]) ?? options[0]).name;
    }
  }
  for (const { name } of rules.readings) values[name] = `${values[name] ?? ""}`;
  for (const { name, start, personal } of rules.counters) {
    for (const owner of personal ? party : [state]) {
      if (typeof owner.values[name] !== "number") owner.values[name] = start;
    }
  }
  (rules.travel ?? rules.rooms)?.fit(state);
  return state;
}

/**
 * What is not copied here is shared, so it is replaced and never changed in place.
 * @param {State} state
 * @returns {State}
 */
export function copyState(state) {
  return {
    ...state,
    values: { ...state.values },
    today: { ...state.today },
    party: state.party.map(({ id, name, values }) => ({ id, name, values: { ...values } })),
    streaks: { ...state.streaks },
    foretold: { ...state.foretold },
  };
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {string} name
 * @param {Member} member
 * @param {number} [leg] If not the one that the party stands in.
 * @returns {string | number}
 */
export function valueIn(rules, state, name, member, leg) {
  const counter = rules.counter.get(name);
  if (counter) return (counter.personal ? member : state).values[name];
  if (name === "night") return Number(timeNow(rules, state).watch?.night ?? false);
  if ((name === "turn" || name === "day") && !rules.choice.has(name) && !rules.reading.has(name)) {
    return name === "turn" ? turnNumber(state) : timeNow(rules, state).day;
  }
  const shifted = leg === undefined ? state.today[name] : undefined;
  return shifted ?? state.values[name] ?? rules.travel?.value(state, name, leg) ?? "";
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {Condition} condition
 * @param {Member} member
 * @param {number} [leg]
 */
export function holds(rules, state, condition, member, leg) {
  const isMet = (/** @type {Clause} */ { name, test, values, negated }) => {
    const [other] = values;
    const isNamed = test !== "is" && typeof other === "string";
    const against = isNamed ? [valueIn(rules, state, other, member, leg)] : values;
    return passes(valueIn(rules, state, name, member, leg), test, against) !== negated;
  };
  return !condition.length || condition.some((group) => group.every(isMet));
}

/**
 * @param {string | number} value
 * @param {string} test
 * @param {Clause["values"]} values
 */
function passes(value, test, values) {
  if (!test) return typeof value === "number" ? value > 0 : value === "yes";
  if (test === "is") return values.includes(value);
  return test.includes(value < values[0] ? "<" : value > values[0] ? ">" : "=");
}
