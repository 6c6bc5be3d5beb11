// Whom a forecast follows: one character, who has supplies enough and does the usual thing.

import { say } from "../../core/strings.js";
import { deedsFor, usualAction } from "../engine/procedure.js";
import { startState } from "../engine/state.js";
import { timeNow, turnNumber } from "../engine/time.js";
import { factorsOn, withoutPosition } from "../route/legs.js";

/** @import { Move } from "../engine/procedure.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Plan } from "../route/legs.js" */

const AMPLE_SUPPLY = 1e6;

/**
 * @param {Rules} rules
 * @param {Plan} plan
 */
export function traveller(rules, plan) {
  // Hexes of one kind then play alike, wherever they are on a map.
  const route = plan.route.map(withoutPosition);
  const state = startState(rules, { ...plan, route }, [say("journey.everyone")]);
  const supply = rules.counter.get(rules.forecast.supply);
  if (supply) (supply.personal ? state.party[0] : state).values[supply.name] = AMPLE_SUPPLY;
  return state;
}

/**
 * The supplies that each character needs in a day, on the leg that needs the most.
 * @param {Rules} rules
 * @param {State} state
 */
export function dailyNeed(rules, state) {
  const needs = state.route.map((_, leg) =>
    factorsOn(rules, state, leg).reduce((sum, { option }) => sum + option.perDay, 0),
  );
  return Math.max(0, rules.forecast.perDay + Math.max(...needs));
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @returns {Move}
 */
export function usualMove(rules, state) {
  return { deeds: deedsFor(rules, state, usualAction(rules, state)), choices: {} };
}

/**
 * What later steps depend on besides the counters, such as the place in a cycle of turns.
 * @param {Rules} rules
 * @param {State} state
 */
export function remembered(rules, state) {
  const cycle = rules.forecast.cycle || Infinity;
  const { today, streaks, foretold } = state;
  /** @type {unknown[]} */
  const key = [turnNumber(state) % cycle, timeNow(rules, state).day % cycle];
  for (const name in today) key.push(name, today[name], state.shifts[name]);
  for (const table in streaks) if (streaks[table]) key.push(`${table}:${streaks[table]}`);
  for (const table in foretold) key.push(`${table}=${foretold[table]}`);
  return key;
}
