// The procedure itself. The tracker and the forecast both play it, with different dice.

import { applyEdit } from "./edits.js";
import { expire } from "./lifetimes.js";
import { named } from "./rules.js";
import { copyState, holds } from "./state.js";
import { Turn } from "./steps.js";
import { isDawn, MINUTES_A_DAY, timeNow, turnNumber } from "./time.js";

/** @import { Dice } from "../../core/dice.js" */
/** @import { RollRequest, RollResult } from "../../core/roll/result.js" */
/** @import { Edit } from "./edits.js" */
/** @import { Action, Counter, Rules, Step } from "./rules.js" */
/** @import { Member, State } from "./state.js" */
/** @import { LogLine, Story } from "./story.js" */

/** @typedef {{action: string, task: string}} Deed What one character does in a Watch. */
/**
 * Whatever can happen next. Without any of the optional parts, it is the dawn or a turn.
 * @typedef {object} Move
 * @property {Deed[]} deeds
 * @property {Record<string, string>} choices
 * @property {FreeDeed} [free]
 * @property {{key: string, answer: number}} [offer] The answer to an optional question.
 * @property {Edit} [edit]
 * @property {LogLine} [note]
 * @property {boolean} [rest] The rest of the day is spent in a settlement.
 * @property {boolean} [away] The Watch was spent in another procedure, so only time passes.
 * @property {string} [goal] The room to go to, if the Warden picked it on the map.
 * @property {string} [title] The log's heading, if it is not the time and the actions.
 */
/** @typedef {{action: string, member: number}} FreeDeed */
/**
 * What a table gave. `rolled` is what the first dice in its row come to.
 * @typedef {{name: string, total?: number, typed?: number, rolled: () => number, result?: RollResult}} Outcome
 */
/** @typedef {{counter: Counter, dice: Dice, downOn: number, label: string}} Use A usage die's roll. */
/** @typedef {{text: string, answers: string[], assumed: number}} Question */
/**
 * Decides what the rules leave open: what the dice show, and what the party answers.
 * @typedef {object} Resolver
 * @property {(step: Step, request: RollRequest, state: State, who: Member[]) => Outcome} roll
 *   It keeps the streaks and drawn rows of `state` up to date, and uses a foretold total.
 * @property {(dice: Dice, label: string, state: State) => number} total
 * @property {(use: Use, state: State) => boolean} stepsDown
 * @property {(question: Question) => number} ask
 * @property {(counter: string, by: number, now: number) => void} [counted]
 * @property {Story} [story] Where there is one, what happens is put into words.
 */

/** @type {Move} */
export const NO_DEEDS = { deeds: [], choices: {} };

/**
 * The state after a move. `before` is left as it is.
 * @param {Rules} rules
 * @param {State} before
 * @param {Move} move
 * @param {Resolver} resolver
 */
export function playStep(rules, before, move, resolver) {
  const state = copyState(before);
  const turn = new Turn(rules, state, resolver);
  if (!takesTime(move)) playAside(turn, move);
  else if (move.rest) playRest(turn);
  else if (isDawn(rules, state)) playDawn(turn);
  else playTurn(turn, move);
  return state;
}

/** @param {Move} move */
export function takesTime({ free, offer, edit, note }) {
  return !(free || offer || edit || note);
}

/**
 * @param {Turn} turn
 * @param {Step[]} steps
 */
function playForAll(turn, steps) {
  turn.run(steps, turn.state.party);
  turn.settle();
}

/**
 * @param {Turn} turn
 * @param {Step[]} steps Their `every` counts days.
 * @param {number} [day]
 */
function playDaily(turn, steps, day = turn.state.day) {
  turn.beat = day;
  playForAll(turn, steps);
  turn.beat = turnNumber(turn.state);
}

/**
 * @param {Turn} turn
 * @param {Move} move
 */
function playAside(turn, { free, offer, edit, note }) {
  const { rules, state, story } = turn;
  if (note) return story?.tell(state, note);
  if (edit) applyEdit(turn, edit);
  if (free) {
    const steps = named(rules.freeActions, free.action)?.steps ?? [];
    turn.run(steps, state.party.slice(free.member, free.member + 1));
  }
  const question = offer && rules.offers.get(offer.key);
  if (question) {
    state.offers = state.offers?.toSpliced(state.offers.indexOf(offer.key), 1);
    turn.answered(question, offer.answer, state.party);
  }
  turn.settle();
  rules.travel?.endLegIfDue(turn);
  story?.catchUp(state);
}

/** @param {Turn} turn */
function playDawn(turn) {
  turn.state.dawn = false;
  playDaily(turn, turn.rules.eachDay);
  turn.story?.catchUp(turn.state);
}

/** @param {Turn} turn */
function playRest(turn) {
  if (turn.state.dawn) playDawn(turn);
  delete turn.state.offers;
  playDaily(turn, turn.rules.settlement);
  turn.story?.catchUp(turn.state);
  expire(turn.rules, turn.state, "watch");
  endDay(turn);
}

/**
 * @param {Turn} turn
 * @param {Move} move
 */
function playTurn(turn, { deeds, choices, away, goal }) {
  const { rules, state } = turn;
  turn.goal = goal;
  const wasOver = rules.travel?.isOver(state);
  if (state.offers) delete state.offers;
  const { day, minute } = timeNow(rules, state);
  if (rules.turn && !state.turn && !minute) playDaily(turn, rules.eachDay, day);
  for (const name in choices) turn.choose(name, choices[name]);
  for (const action of rules.actions) {
    const doers = state.party.filter((_, index) => deeds[index]?.action === action.name);
    turn.run(action.steps, doers);
    for (const member of doers) {
      const task = named(action.tasks, deeds[state.party.indexOf(member)].task);
      if (task) turn.run(task.steps, [member]);
    }
  }
  turn.settle();
  rules.travel?.endLegIfDue(turn);
  const ends = !wasOver && rules.travel?.isOver(state);
  if (!away && (!ends || rules.eventOnArrival)) playForAll(turn, rules.eachWatch);
  const dayEnds = !rules.turn && state.watch === rules.watches.length - 1;
  if (dayEnds) playDaily(turn, rules.dayEnd);
  if (rules.turn) passTime(turn, rules.turn.seconds);
  turn.story?.catchUp(state);

  expire(rules, state, "watch");
  state.turn = turnNumber(state);
  if (dayEnds) endDay(turn);
  else if (!rules.turn) state.watch++;
}

/**
 * A short turn's time passes, with the steps of each day that ends in it.
 * @param {Turn} turn
 * @param {number} seconds
 */
function passTime(turn, seconds) {
  const { rules, state } = turn;
  const before = state.minutes ?? 0;
  const minutes = Math.round(before * 60 + seconds) / 60;
  const last = timeNow(rules, { ...state, minutes }).day;
  for (let { day } = timeNow(rules, state), passed = 1; day < last; day++, passed++) {
    playDaily(turn, rules.dayEnd, day);
    turn.story?.catchUp(state);
    expire(rules, state, "day");
    turn.story?.skip(state);
    Object.assign(state, { today: {}, shifts: {} });
    state.minutes = Math.min(minutes, before + passed * MINUTES_A_DAY);
    playDaily(turn, rules.eachDay, day + 1);
  }
  state.minutes = minutes;
}

/** @param {Turn} turn */
function endDay({ rules, state }) {
  expire(rules, state, "day");
  const dawn = rules.eachDay.length > 0;
  Object.assign(state, { day: state.day + 1, watch: 0, dawn, today: {}, shifts: {} });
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
  if (action.moves) return !rules.travel?.isOver(state) && state.party.every(can);
  return member ? can(member) : state.party.some(can);
}

/**
 * What a party does in this turn unless it decides otherwise.
 * @param {Rules} rules
 * @param {State} state
 */
export function usualAction(rules, state) {
  return [...usualActions(rules, state), ...rules.actions].find((action) =>
    isPossible(rules, state, action),
  );
}

/**
 * A party that waits does what is usual at that hour, such as camping, but goes nowhere.
 * @param {Rules} rules
 * @param {State} state
 * @returns {Move}
 */
export function waitingMove(rules, state) {
  const action = usualActions(rules, state).find(
    (each) => !each.moves && isPossible(rules, state, each),
  );
  return { deeds: deedsFor(rules, state, action), choices: {} };
}

/**
 * @param {Rules} rules
 * @param {State} state
 */
function usualActions(rules, state) {
  return (rules.watches[state.watch]?.usual ?? [])
    .filter(([, when]) => holds(rules, state, when, state.party[0]))
    .flatMap(([name]) => named(rules.actions, name) ?? []);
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
