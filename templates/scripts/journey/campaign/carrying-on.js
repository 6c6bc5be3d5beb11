// What passes from one episode of a campaign to the next.

import { exploredAfter } from "../../map/knowledge.js";
import { expire } from "../engine/lifetimes.js";
import { fitState, NOWHERE } from "../engine/state.js";
import { MINUTES_A_DAY } from "../engine/time.js";
import { withoutPosition } from "../route/legs.js";
import { planOf } from "../route/plan.js";

/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Plan } from "../route/legs.js" */

/**
 * The party, the time, the streaks and what is known of the maps all go on.
 * @param {Rules} rules Those of the next episode.
 * @param {State} last
 * @param {Partial<Plan>} plan
 */
export function carriedState(rules, last, plan) {
  const state = fitState(rules, {
    ...last,
    ...NOWHERE,
    ...plan,
    values: { ...last.values, ...plan.values },
    explored: exploredAfter(last),
    ...{ found: undefined, offers: undefined, packed: undefined, turn: 0 },
  });
  expire(rules, state, "journey");
  expire(rules, state, "leg");
  rules.travel?.replan(state, state);
  rules.rooms?.enter(state, rules.rooms.entrance);
  return state;
}

/**
 * Time that was spent in short turns passes as whole Watches when the party next travels.
 * @param {Rules} rules
 * @param {State} state
 */
export function watchesOwed(rules, { minutes = 0 }) {
  if (rules.turn) return { watches: 0, minutes };
  const each = MINUTES_A_DAY / rules.watches.length;
  return { watches: Math.floor(minutes / each), minutes: minutes % each };
}

/**
 * On a map it leads to where the campaign began. Otherwise it is this journey's legs in reverse.
 * @param {Rules} rules
 * @param {State} state
 * @returns {Plan | undefined}
 */
export function wayHome(rules, state) {
  const { values } = planOf(rules, state);
  const route = rules.maps?.regionOf(state.route)
    ? rules.maps.wayHome(state)
    : state.route.map(withoutPosition).reverse();
  return route?.length ? { route, values } : undefined;
}
