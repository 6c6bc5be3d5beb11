// A plan, as the page's address holds it: #distance=long,short&path=trail&season=fall

import { say } from "../../core/strings.js";
import { choicesIn, named, nearest } from "../engine/rules.js";
import { holds, startState } from "../engine/state.js";

/** @import { Choice, Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Plan } from "./legs.js" */

export const MOST_LEGS = 100;

/**
 * A route's choice lists an option for each leg; its last goes for any further legs.
 * @param {Rules} rules
 * @param {string} hash
 * @returns {{plan: Plan, faults: string[], isGiven: boolean}}
 */
export function readPlan(rules, hash) {
  const asName = (/** @type {string} */ text) =>
    text
      .trim()
      .toLowerCase()
      .replace(/[-\s]+/g, "_");
  const given = new Map(
    [...new URLSearchParams(hash.slice(1))].map(([name, text]) => [asName(name), text.split(",")]),
  );
  /** @type {Set<string>} */
  const faults = new Set();
  const pick = (/** @type {Choice[]} */ choices, index = 0) =>
    Object.fromEntries(
      choices.flatMap(({ name, title, options }) => {
        const value = nearest(given.get(name) ?? [""], index);
        const option = named(options, asName(value));
        if (value && !option) {
          faults.add(say("journey.bad_address", { value, title, option: options[0].title }));
        }
        return value ? [[name, (option ?? options[0]).name]] : [];
      }),
    );

  const choices = choicesIn(rules, "route");
  const others = choicesIn(rules, "setup", "assumptions");
  const defaults = Object.fromEntries(others.map(({ name, options }) => [name, options[0].name]));
  const values = { ...defaults, ...pick(others) };
  const mapped = rules.maps?.readRoute(hash, values, faults) ?? [];
  const listed = choices.map(({ name }) => given.get(name)?.length ?? 1);
  const count = mapped.length || Math.max(1, ...listed, Number(given.get("legs")) || 1);
  if (count > MOST_LEGS) faults.add(say("journey.too_many_legs", { most: MOST_LEGS }));
  const route = Array.from({ length: Math.min(count, MOST_LEGS) }, (_, leg) => ({
    ...pick(choices, leg),
    ...mapped[leg],
  }));
  const isGiven =
    rules.choices.some(({ name }) => given.has(name)) ||
    ["legs", "hexes", "places"].some((name) => given.has(name));
  return {
    plan: { route: withDefaults(rules, { route, values }), values },
    faults: [...faults],
    isGiven,
  };
}

/**
 * A choice that a leg leaves open gets the option that suits its other choices, or else the first.
 * @param {Rules} rules
 * @param {Plan} plan
 */
export function withDefaults(rules, plan) {
  const state = startState(rules, plan, [""]);
  for (const [leg, options] of state.route.entries()) {
    for (const choice of choicesIn(rules, "route").filter(
      ({ name }) => !(name in plan.route[leg]),
    )) {
      options[choice.name] = suitedOptions(rules, state, leg, choice)[0] ?? options[choice.name];
    }
  }
  return state.route;
}

/**
 * @param {Rules} rules
 * @param {Plan} plan
 */
export function planAddress(rules, { route, values }) {
  const choices = choicesIn(rules, "route");
  const pairs = [
    ...(rules.maps?.addressPairs(route) ?? []),
    ...choices.map(({ name }) => [name, ...route.map((leg) => leg[name])]),
    ...(choices.length ? [] : [["legs", route.length]]),
    ...Object.entries(values),
  ];
  const encoded = pairs.map((pair) => pair.map(encodeURIComponent));
  return "#" + encoded.map(([name, ...options]) => `${name}=${options}`).join("&");
}

/**
 * The names of the options that suit a leg's other choices.
 * @param {Rules} rules
 * @param {State} state
 * @param {number} leg
 * @param {Choice} choice
 */
export function suitedOptions(rules, state, leg, { options }) {
  return options
    .filter(({ suits }) => holds(rules, state, suits, state.party[0], leg))
    .map(({ name }) => name);
}

/**
 * The route and the conditions that a state has.
 * @param {Rules} rules
 * @param {State} state
 * @returns {Plan}
 */
export function planOf(rules, { route, values }) {
  const setup = choicesIn(rules, "setup").map(({ name }) => [name, `${values[name]}`]);
  return { route, values: Object.fromEntries(setup) };
}
