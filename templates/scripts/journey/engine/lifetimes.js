// Counters that last for a Watch, a day, a leg or a journey.

/** @import { Counter, Rules } from "./rules.js" */
/** @import { State } from "./state.js" */

/**
 * Puts the counters that last this long back to their start.
 * @param {Rules} rules
 * @param {State} state
 * @param {Counter["lasts"]} lifetime
 */
export function expire(rules, state, lifetime) {
  for (const { name, start, personal, lasts } of rules.counters) {
    if (lasts !== lifetime) continue;
    if (personal) for (const member of state.party) member.values[name] = start;
    else state.values[name] = start;
  }
}
