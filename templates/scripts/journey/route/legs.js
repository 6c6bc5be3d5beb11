// Where a party is on its route, and how the leg that it is on grows, shrinks and ends.

import { named, nearest } from "../engine/rules.js";
import { holds, valueIn } from "../engine/state.js";
import { crawlOf } from "./crawls.js";

/** @import { Explored } from "../../map/knowledge.js" */
/** @import { Choice, Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */

/**
 * An option for each choice of the route. Keys that start with @ place it on a map:
 * map/position.js has them.
 * @typedef {Record<string, string>} Leg
 */
/** @typedef {{route: Leg[], values: Record<string, string>}} Plan */
/**
 * @typedef {object} RoutePosition
 * @property {Leg[]} route Legs or hexes. It is empty in an episode that is no journey.
 * @property {number} leg The one being crossed; past the last, the party has arrived.
 * @property {number} length Of that leg; after arrival, of the last.
 * @property {number} progress Along that leg.
 * @property {string[]} [found] The hexes whose hidden places the party has found on this route.
 * @property {Record<string, Explored>} [explored] By map, what it knew when it set out.
 */

/**
 * Whether the party has travelled the whole length of its leg, and nothing holds it back.
 * @param {Rules} rules
 * @param {State} state
 */
export function isLegOver(rules, state) {
  if (state.progress < state.length || hasArrived(state)) return false;
  return state.party.every((member) => holds(rules, state, rules.mayArrive, member));
}

/**
 * @param {Rules} rules
 * @param {State} state
 */
export function finishLeg(rules, state) {
  state.leg++;
  if (hasArrived(state)) return;
  state.progress = 0;
  state.length = legLength(rules, state, state.leg);
}

/**
 * Changes the length of the leg in `state`, but never so much that the party has finished it.
 * @param {State} state
 * @param {number} by
 */
export function lengthen(state, by) {
  if (hasArrived(state)) return;
  const least = Math.min(state.length, Math.floor(state.progress) + 1);
  state.length = Math.max(state.length + by, least);
}

/**
 * A choice's option, whatever it has been shifted to for the day.
 * @param {Rules} rules
 * @param {State} state
 * @param {string} name
 */
function unshifted(rules, state, name) {
  return valueIn(rules, state, name, state.party[0], legHere(rules, state));
}

/**
 * Today's shifts last the day, so they are counted afresh from the ground that the party is on.
 * @param {Rules} rules
 * @param {State} state
 */
export function reshift(rules, state) {
  for (const name in state.today) {
    const names = rules.choice.get(name)?.options.map((each) => each.name) ?? [];
    const from = names.indexOf(`${unshifted(rules, state, name)}`);
    if (from >= 0 && name in state.shifts) {
      state.today[name] = nearest(names, from + state.shifts[name]);
    }
  }
}

/**
 * The length of the present leg as its choices give it, with today's shifts but no other delay.
 * @param {Rules} rules
 * @param {State} state
 */
export function plannedLength(rules, state) {
  if (hasArrived(state)) return 0;
  let length = legLength(rules, state, state.leg);
  for (const [name, shifted] of Object.entries(state.today)) {
    const lengthOf = (/** @type {unknown} */ option) =>
      named(rules.choice.get(name)?.options ?? [], option)?.length ?? 0;
    length += lengthOf(shifted) - lengthOf(unshifted(rules, state, name));
  }
  return length;
}

/**
 * Changes a choice in `state`, and the length of the leg by the difference that this makes.
 * A change in the direction of today's shift uses that shift up; any other takes it along.
 * @param {Rules} rules
 * @param {State} state
 * @param {string} name
 * @param {string} option
 */
export function chooseOnRoute(rules, state, name, option) {
  const [before, leg] = [plannedLength(rules, state), legHere(rules, state)];
  if (name in state.today) {
    const names = rules.choice.get(name)?.options.map((each) => each.name) ?? [];
    const [from, to, shifted] = [unshifted(rules, state, name), option, state.today[name]].map(
      (each) => names.indexOf(`${each}`),
    );
    const [shift, change] = [shifted - from, to - from];
    const used = shift * change > 0 ? Math.min(Math.abs(shift), Math.abs(change)) : 0;
    const left = shift - Math.sign(shift) * used;
    state.today[name] = nearest(names, to + left);
    state.shifts = { ...state.shifts, [name]: left };
  }
  if (name in state.values) state.values[name] = option;
  else state.route = state.route.with(leg, { ...state.route[leg], [name]: option });
  lengthen(state, plannedLength(rules, state) - before);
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
 * On a hex map, a party that has not moved yet stands in a hex that is no leg of its route.
 * @param {State} state
 */
export function isAtMapStart({ leg, progress, route }) {
  return !leg && !progress && "@hexes" in route[0];
}

/**
 * The leg or hex that the party stands in. It is in a hex until it sets foot in the next.
 * @param {Rules} rules
 * @param {State} state
 */
export function legHere(rules, { leg, progress, route }) {
  const isBetween = crawlOf(rules).legsAreAreas && !progress;
  return Math.min(Math.max(0, isBetween ? leg - 1 : leg), route.length - 1);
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
  let [sum, times] = [crawlOf(rules).plainLength, 1];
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
