// What time it is. Short turns add up minutes, which a journey later plays as its Watches.

/** @import { Rules } from "./rules.js" */
/** @import { State } from "./state.js" */

export const MINUTES_A_DAY = 24 * 60;

/**
 * The day and the Watch, with the minutes of short turns counted in.
 * @param {Rules} rules
 * @param {State} state
 * @returns {{day: number, minute: number, watch?: {title: string, night: boolean}}}
 */
export function timeNow({ turn, watches }, { day, watch, minutes = 0 }) {
  if (!turn) return { day, minute: 0, watch: watches[watch] };
  const each = MINUTES_A_DAY / (turn.watches.length || 1);
  const all = Math.min(watch * each, MINUTES_A_DAY - each) + minutes;
  const minute = all % MINUTES_A_DAY;
  return {
    day: day + Math.floor(all / MINUTES_A_DAY),
    minute,
    watch: turn.watches[Math.floor(minute / each)],
  };
}

/**
 * The number of the turn or Watch that is being played, or is next.
 * @param {State} state
 */
export function turnNumber({ turn = 0 }) {
  return turn + 1;
}

/**
 * Whether the day's own steps are next, as a step of their own.
 * @param {Rules} rules
 * @param {State} state
 */
export function isDawn(rules, state) {
  return state.dawn && !rules.turn;
}
