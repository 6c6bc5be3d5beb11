// Progress and ground, as the log and the views word them.

import { say } from "../../core/strings.js";
import { choicesIn, named } from "../engine/rules.js";
import { fraction, sayCount } from "../engine/wording.js";
import { crawlOf } from "./crawls.js";
import { hasArrived } from "./legs.js";

/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {boolean} isHidden Whether to leave out how far there is to go.
 */
export function progressText(rules, state, isHidden) {
  if (hasArrived(state)) return say("journey.arrived");
  const { words, measure } = crawlOf(rules);
  const [done, all] = measure(state);
  if (isHidden) return sayCount(`journey.${words}`, done);
  return say(`journey.${words}_of`, { done: fraction(done), all });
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
