// Names, counts and times, as the log and the views word them.

import { say } from "../../core/strings.js";
import { named } from "./rules.js";
import { isDawn, turnNumber } from "./time.js";

/** @import { Move } from "./procedure.js" */
/** @import { Counter, Rules } from "./rules.js" */
/** @import { Member, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Member[]} who
 */
export function namesOf(state, who) {
  const isAll = who.length > 1 && who.length === state.party.length;
  return isAll ? say("journey.everyone") : who.map(({ name }) => name).join(", ");
}

/**
 * Names the characters, unless it concerns them all.
 * @param {State} state
 * @param {string} label
 * @param {Member[]} who
 */
export function labelFor(state, label, who) {
  if (who.length === state.party.length) return label;
  return say("journey.label_for", { label, who: namesOf(state, who) });
}

/**
 * A string that has a `_one` form beside it.
 * @param {string} key
 * @param {number} count
 */
export function sayCount(key, count) {
  return say(count === 1 ? `${key}_one` : key, { count: fraction(count) });
}

/**
 * @param {Counter} counter
 * @param {number} value
 */
export function levelText({ levels, least }, value) {
  return levels[value - least] ?? `${value}`;
}

/** @param {number} number */
export function fraction(number) {
  const mark = { 0.25: "¼", 0.5: "½", 0.75: "¾" }[number % 1];
  return mark ? `${Math.floor(number) || ""}${mark}` : `${Number(number.toFixed(2))}`;
}

/**
 * @param {Rules} rules
 * @param {State} state
 */
export function timeText(rules, state) {
  if (rules.turn) return say("journey.turn", { turn: rules.turn.title, number: turnNumber(state) });
  const { day, watch, dawn } = state;
  const title = dawn ? say("journey.dawn") : rules.watches[watch].title;
  return say("journey.when", { day, watch: title });
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {Move} move
 */
export function stepTitle(rules, state, move) {
  const watch = timeText(rules, state);
  if (move.title) return move.title;
  if (move.rest) return say("journey.when", { day: state.day, watch: say("journey.resting") });
  if (move.free) {
    const title = named(rules.freeActions, move.free.action)?.title ?? "";
    const action = labelFor(state, title, [state.party[move.free.member]].filter(Boolean));
    return say("journey.go", { watch, action });
  }
  return isDawn(rules, state)
    ? watch
    : say("journey.go", { watch, action: actionTitles(rules, move) });
}

/**
 * @param {Rules} rules
 * @param {Move} move
 */
export function actionTitles(rules, { deeds }) {
  const done = rules.actions.filter(({ name }) => deeds.some(({ action }) => action === name));
  return done.map(({ title }) => title).join(", ") || say("journey.wait");
}
