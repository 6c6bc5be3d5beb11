// Where a party is and what it has, as plain data; and what can be read off that.

import { choicesIn, named } from "./rules.js";

/** @import { Choice, Clause, Condition, Rules } from "./rules.js" */

/**
 * An option for each choice of the route. Keys that start with @ place it on a map:
 * map/position.js has them.
 * @typedef {Record<string, string>} Leg
 */
/**
 * @typedef {object} Member
 * @property {string} id It stays with the character, whoever joins, leaves or is renamed.
 * @property {string} name
 * @property {Record<string, number>} values
 */
/** @typedef {{route: Leg[], values: Record<string, string>}} Plan */
/**
 * @typedef {object} State
 * @property {number} day
 * @property {number} watch The index of the Watch that is next to be played.
 * @property {boolean} dawn Whether the day's own steps come first.
 * @property {Leg[]} route Legs or hexes.
 * @property {number} leg The one being crossed; past the last, the party has arrived.
 * @property {number} length Of that leg; after arrival, of the last.
 * @property {number} progress Along that leg.
 * @property {Record<string, string | number>} values The party's counters, choices and readings.
 * @property {Record<string, string>} today Choices that are shifted until the day ends.
 * @property {Record<string, number>} shifts By how many steps, counting those past the last option.
 * @property {Member[]} party
 * @property {Record<string, number>} streaks By table.
 * @property {Record<string, number>} earlierStreaks As they were before each table's last roll.
 * @property {Record<string, number>} foretold By table: what its dice will come to next.
 * @property {Record<string, number[]>} drawn By pile: the rows of unique tables that are used up.
 * @property {boolean} [packed] Whether the count of supplies began as the forecast's.
 * @property {string[]} [found] The hexes of a map whose hidden places the party knows.
 */

/**
 * @param {Rules} rules
 * @param {Plan} plan
 * @param {string[]} names
 * @returns {State}
 */
export function startState(rules, { route, values }, names) {
  const party = names.map((name, index) => ({ id: `${index}`, name, values: {} }));
  const time = { day: 1, watch: 0, dawn: true };
  const place = { route, leg: 0, length: 0, progress: 0 };
  const memory = {
    today: {},
    shifts: {},
    streaks: {},
    earlierStreaks: {},
    foretold: {},
    drawn: {},
  };
  return fitState(rules, { ...time, ...place, values, party, ...memory });
}

/**
 * Gives a state just the names that the rules now have, since they may have been edited.
 * @param {Rules} rules
 * @param {State} given
 */
export function fitState(rules, given) {
  const option = (
    /** @type {Choice} */ { name, options },
    /** @type {Leg | State["values"]} */ of,
  ) => /** @type {const} */ ([name, (named(options, of[name]) ?? options[0]).name]);
  const counts = (/** @type {boolean} */ personal, /** @type {State["values"]} */ of) =>
    rules.counters
      .filter((each) => each.personal === personal)
      .map(({ name, start }) => [name, typeof of[name] === "number" ? of[name] : start]);
  const isKept = (/** @type {Choice} */ { name, section }) =>
    section === "assumptions" ? name in given.values : section !== "route";
  const state = copyState(given);
  state.watch = Math.min(state.watch, rules.watches.length - 1);
  state.dawn &&= rules.eachDay.length > 0;
  state.route = given.route.map((leg) =>
    Object.fromEntries([
      ...choicesIn(rules, "route").map((choice) => option(choice, leg)),
      ...Object.entries(leg).filter(([key]) => key[0] === "@"),
    ]),
  );
  state.values = Object.fromEntries([
    ...rules.choices.filter(isKept).map((choice) => option(choice, given.values)),
    ...rules.readings.map(({ name }) => [name, `${given.values[name] ?? ""}`]),
    ...counts(false, given.values),
  ]);
  for (const member of state.party) member.values = Object.fromEntries(counts(true, member.values));
  if (!hasArrived(state)) state.length ||= legLength(rules, state, state.leg);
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

/** @param {State} state */
export function hasArrived(state) {
  return state.leg >= state.route.length;
}

/** @param {Leg} leg */
export function withoutPosition(leg) {
  return Object.fromEntries(Object.entries(leg).filter(([key]) => key[0] !== "@"));
}

/**
 * On a map, a party that has not moved yet stands in a hex that is no leg of its route.
 * @param {State} state
 */
export function isAtMapStart({ leg, progress, route }) {
  return !leg && !progress && "@map" in route[0];
}

/**
 * The leg or hex that the party stands in. It is in a hex until it sets foot in the next.
 * @param {Rules} rules
 * @param {State} state
 */
export function legHere(rules, { leg, progress, route }) {
  const isBetween = rules.kind === "hexcrawl" && !progress;
  return Math.min(Math.max(0, isBetween ? leg - 1 : leg), route.length - 1);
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
  if (name === "night") return Number(rules.watches[state.watch].night);
  if (name === "remaining") return Math.max(0, Math.ceil(state.length - state.progress));
  const shifted = leg === undefined ? state.today[name] : undefined;
  const atStart =
    leg === undefined && isAtMapStart(state) ? state.route[0][`@start ${name}`] : undefined;
  return (
    shifted ??
    state.values[name] ??
    atStart ??
    state.route[leg ?? legHere(rules, state)][name] ??
    ""
  );
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {Condition} condition
 * @param {Member} member
 * @param {number} [leg]
 */
export function holds(rules, state, condition, member, leg) {
  const isMet = (/** @type {Clause} */ { name, test, values, negated }) =>
    passes(valueIn(rules, state, name, member, leg), test, values) !== negated;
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

/**
 * The options, among these choices, whose numbers count on a leg.
 * @param {Rules} rules
 * @param {State} state
 * @param {number} leg
 * @param {Choice[]} choices
 */
export function factorsOn(rules, state, leg, choices = rules.choices) {
  const [member] = state.party;
  return choices.flatMap((choice) => {
    const option = named(choice.options, valueIn(rules, state, choice.name, member, leg));
    return option && holds(rules, state, option.applies, member, leg) ? [{ choice, option }] : [];
  });
}

/**
 * In Watches at a speed of 1. Part of a Watch counts as a whole one.
 * @param {Rules} rules
 * @param {State} state
 * @param {number} leg
 */
export function legLength(rules, state, leg) {
  let [sum, times] = [Number(rules.kind === "hexcrawl"), 1];
  for (const { option } of factorsOn(rules, state, leg)) {
    sum += option.length;
    times *= option.times;
  }
  return Math.max(1, Math.ceil(tidy(sum * times)));
}

/**
 * Removes floating-point error, so that three thirds make exactly 1.
 * @param {number} number
 */
export function tidy(number) {
  return Math.abs(number - Math.round(number)) < 1e-6 ? Math.round(number) : number;
}
