// Names, counts and progress, as the log and the views word them.

import { say } from "../../core/strings.js";
import { choicesIn, named } from "./rules.js";
import { hasArrived } from "./state.js";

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
 * @param {boolean} isHidden Whether to leave out how far there is to go.
 */
export function progressText(rules, state, isHidden) {
  if (hasArrived(state)) return say("journey.arrived");
  const isHexes = rules.kind === "hexcrawl";
  const done = isHexes ? state.leg + state.progress / state.length : state.progress;
  if (isHidden) return sayCount(isHexes ? "journey.crossed" : "journey.travelled", done);
  const values = { done: fraction(done), all: isHexes ? state.route.length : state.length };
  return say(isHexes ? "journey.crossed_of" : "journey.travelled_of", values);
}

/**
 * A leg's ground, such as "Difficult, Road".
 * @param {Rules} rules
 * @param {(choice: string) => unknown} chosen
 */
export function optionsText(rules, chosen) {
  const words = choicesIn(rules, "route").flatMap(({ name, title, options }) => {
    const option = named(options, chosen(name));
    if (!option || option.name === "no" || option.title === `${option.length}`) return [];
    return option.name === "yes" ? title : option.title;
  });
  return words.join(", ");
}
