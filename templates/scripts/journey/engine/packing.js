// Supplies that were packed for the forecast tell its days, so their count hides with the length.

/** @import { Rules } from "./rules.js" */
/** @import { State } from "./state.js" */

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {string} name A counter's.
 */
export function tellsLength(rules, state, name) {
  return Boolean(state.packed) && name === rules.forecast.supply;
}
