// The procedure itself. The tracker and the forecast both play it, with different dice.

import { choose } from "./legs.js";
import { expire } from "./lifetimes.js";
import { named } from "./rules.js";
import { copyState, hasArrived, holds } from "./state.js";
import { Turn } from "./steps.js";

/** @import { Dice } from "../../core/dice.js" */
/** @import { RollRequest, RollResult } from "../../core/roll/result.js" */
/** @import { Action, Rules, Step } from "./rules.js" */
/** @import { Member, State } from "./state.js" */
/** @import { Story } from "./story.js" */

/** @typedef {{action: string, task: string}} Deed What one character does in a Watch. */
/**
 * A Watch's deeds and choices; or else a free action, with the index of who takes it.
 * @typedef {{deeds: Deed[], choices: Record<string, string>, free?: FreeDeed}} Move
 */
/** @typedef {{action: string, member: number}} FreeDeed */
/**
 * What a table gave. `rolled` is what the first dice in its row come to.
 * @typedef {{name: string, total?: number, rolled: () => number, result?: RollResult}} Outcome
 */
/** @typedef {{text: string, answers: string[], assumed: number}} Question */
/**
 * Decides what the rules leave open: what the dice show, and what the party answers.
 * @typedef {object} Resolver
 * @property {(step: Step, request: RollRequest, state: State, who: Member[]) => Outcome} roll
 *   It keeps the streaks and drawn rows of `state` up to date, and uses a foretold total.
 * @property {(dice: Dice, label: string, state: State) => number} total
 * @property {(question: Question) => number} ask
 * @property {(counter: string, amount: number) => void} [gained]
 * @property {Story} [story] Where there is one, what happens is put into words.
 */

/**
 * The state after the dawn, if that is due, or else after a Watch. A free action passes no time.
 * `before` is left as it is.
 * @param {Rules} rules
 * @param {State} before
 * @param {Move} move
 * @param {Resolver} resolver
 */
export function playStep(rules, before, move, resolver) {
  const state = copyState(before);
  const turn = new Turn(rules, state, resolver);
  if (move.free) {
    const steps = named(rules.freeActions, move.free.action)?.steps ?? [];
    turn.run(steps, state.party.slice(move.free.member, move.free.member + 1));
    turn.endLegIfDue();
    resolver.story?.catchUp(state);
    return state;
  }
  if (state.dawn) {
    state.dawn = false;
    turn.run(rules.eachDay, state.party);
    resolver.story?.catchUp(state);
    return state;
  }

  for (const name in move.choices) choose(rules, state, name, move.choices[name]);
  for (const action of rules.actions) {
    const doers = state.party.filter((_, index) => move.deeds[index]?.action === action.name);
    turn.run(action.steps, doers);
    for (const member of doers) {
      const task = named(action.tasks, move.deeds[state.party.indexOf(member)].task);
      if (task) turn.run(task.steps, [member]);
    }
  }
  turn.endLegIfDue();
  const arrives = hasArrived(state) && !hasArrived(before);
  if (!arrives || rules.eventOnArrival) turn.run(rules.eachWatch, state.party);
  const dayEnds = state.watch === rules.watches.length - 1;
  if (dayEnds) turn.run(rules.dayEnd, state.party);
  resolver.story?.catchUp(state);

  expire(rules, state, "watch");
  if (!dayEnds) return Object.assign(state, { watch: state.watch + 1 });
  expire(rules, state, "day");
  const dawn = rules.eachDay.length > 0;
  return Object.assign(state, { day: state.day + 1, watch: 0, dawn, today: {}, shifts: {} });
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {Action} action
 * @param {Member} [member] Left out: whether the party can choose it.
 * @returns {boolean}
 */
export function isPossible(rules, state, action, member) {
  const can = (/** @type {Member} */ each) => holds(rules, state, action.needs, each);
  if (action.moves) return !hasArrived(state) && state.party.every(can);
  return member ? can(member) : state.party.some(can);
}

/**
 * What a party does in this Watch unless it decides otherwise.
 * @param {Rules} rules
 * @param {State} state
 */
export function usualAction(rules, state) {
  for (const [name, when] of rules.watches[state.watch].usual) {
    const action = named(rules.actions, name);
    const isWanted = holds(rules, state, when, state.party[0]);
    if (action && isWanted && isPossible(rules, state, action)) return action;
  }
  return rules.actions.find((action) => isPossible(rules, state, action));
}

/**
 * Everyone does `main`, except those who wish to do something else and can.
 * @param {Rules} rules
 * @param {State} state
 * @param {Action | undefined} main
 * @param {(Deed | undefined)[]} wishes
 * @returns {Deed[]}
 */
export function deedsFor(rules, state, main, wishes = []) {
  return state.party.map((member, index) => {
    const can = (/** @type {Action | undefined} */ each) =>
      each && isPossible(rules, state, each, member);
    const wished = named(rules.actions, wishes[index]?.action);
    const action = [main?.moves || wished?.moves ? undefined : wished, main].find(can);
    const tasks = action?.tasks ?? [];
    const task = [named(tasks, wishes[index]?.task), ...tasks].find(can);
    return { action: action?.name ?? "", task: task?.name ?? "" };
  });
}
