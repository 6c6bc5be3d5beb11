// How the leg that the party is on grows, shrinks and ends.

import { named, nearest } from "./rules.js";
import { hasArrived, holds, legHere, legLength, valueIn } from "./state.js";

/** @import { Rules } from "./rules.js" */
/** @import { State } from "./state.js" */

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
  state.today = {};
  state.shifts = {};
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
export function unshifted(rules, state, name) {
  return valueIn(rules, state, name, state.party[0], legHere(rules, state));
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
export function choose(rules, state, name, option) {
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
