// A mistyped die is put right by going back to it. The steps that followed are then offered again,
// each with the dice and answers that it had, at the time at which it was first played.

import { legsBegun } from "../../map/position.js";
import { editedState } from "../engine/edits.js";
import { isPossible, takesTime } from "../engine/procedure.js";
import { named } from "../engine/rules.js";
import { isDawn } from "../engine/time.js";
import { statesBefore } from "../storage/format.js";
import { patchBetween } from "../storage/patches.js";
import { withUndo } from "./history.js";

/** @import { Given } from "../engine/attempt.js" */
/** @import { Action, Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Leg } from "../route/legs.js" */
/** @import { RouteEdit } from "../route/travel.js" */
/** @import { Episode, Replay } from "../storage/format.js" */

/**
 * A number that grows with each turn.
 * @param {Rules} rules
 * @param {State} state
 */
function momentOf(rules, { day, watch, dawn, turn = 0 }) {
  return rules.turn ? turn : day * (rules.watches.length + 1) + (dawn ? 0 : watch + 1);
}

/**
 * The episode just before a step, asking for one of that step's rolls.
 * @param {Rules} rules
 * @param {Episode} episode
 * @param {number} index Of the step, in the log.
 * @param {number} place Of the roll, among its answers.
 * @returns {Episode}
 */
export function withRollAskedAgain(rules, episode, index, place) {
  const entries = episode.log.slice(index);
  const states = statesBefore(episode.state, entries);
  const replays = entries.flatMap(({ title, attempt, note }, at) =>
    attempt ? { title, attempt, note, when: momentOf(rules, states[at]) } : [],
  );
  const { attempt } = replays[0];
  const earlier = attempt.earlier?.map(
    (given, at) => /** @type {Given} */ (at === place ? [given[0]] : given),
  );
  const again = [...replays, ...stepsOffered(rules, episode)];
  return { ...withUndo(episode, index), attempt: { ...attempt, earlier, typed: true }, again };
}

/**
 * Those that have not been played again, and whose time has not passed.
 * @param {Rules} rules
 * @param {Episode} episode
 */
export function stepsOffered(rules, { state, log, again }) {
  if (!again?.length) return [];
  const [played, now] = [new Set(log.map(({ attempt }) => attempt?.seed)), momentOf(rules, state)];
  return again.filter((step) => {
    const { seed, move } = step.attempt;
    // What takes no time is passed over if it does not apply. A turn is left to the Warden.
    const isPassed = step.when === now && !takesTime(move) && !applies(rules, state, step);
    return !played.has(seed) && step.when >= now && !isPassed;
  });
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {Replay} step
 */
export function applies(rules, state, { when, attempt: { move } }) {
  const { deeds, free, offer, edit } = move;
  /** @type {(actions: Action[], name: string, index: number) => boolean} */
  const can = (actions, name, index) => {
    const [action, member] = [named(actions, name), state.party[index]];
    return Boolean(action && member && isPossible(rules, state, action, member));
  };
  if (when !== momentOf(rules, state)) return false;
  if (free) return can(rules.freeActions, free.action, free.member);
  if (offer) return Boolean(state.offers?.includes(offer.key));
  if (edit?.way && !(edit.way.leg === state.leg && keepsTheWayCome(state, edit.way))) return false;
  if (edit) return Object.keys(patchBetween(state, editedState(rules, state, edit))).length > 0;
  if (move.rest) return rules.travel?.isOver(state) ?? true;
  if (!takesTime(move) || isDawn(rules, state)) return true;
  return deeds.every(({ action }, index) => !action || can(rules.actions, action, index));
}

/**
 * @param {State} state
 * @param {RouteEdit} way
 */
function keepsTheWayCome(state, { route }) {
  const hexes = (/** @type {Leg[]} */ legs) =>
    legs
      .slice(0, legsBegun(state))
      .map((leg) => leg["@hexes"] ?? leg["@path"] ?? "-")
      .join();
  return hexes(route) === hexes(state.route);
}
