// While a journey's length is hidden, its plan is kept out of the Plan view and the address.

import { pastStates } from "../logic/history.js";
import { planOf } from "../logic/plan.js";
import { part } from "./fields.js";

/** @import { SavedJourney } from "../storage/format.js" */
/** @import { Planner } from "./planner.js" */

export class PlanHider {
  /** @param {Planner} planner */
  constructor(planner) {
    this.planner = planner;
    /** @type {string | undefined} The id of the open journey, if its length is hidden. */
    this.hiddenId = undefined;
  }

  /**
   * Clears the plan when a journey is hidden, and brings it back when that journey is shown again.
   * @param {SavedJourney | undefined} journey
   */
  follow(journey) {
    const { planner, hiddenId } = this;
    this.hiddenId = journey?.hidden ? journey.id : undefined;
    part("plan").classList.toggle("hiding", Boolean(this.hiddenId));
    if (this.hiddenId === hiddenId) return;
    if (this.hiddenId) planner.clear();
    else if (journey && journey.id === hiddenId && !location.hash) {
      planner.show(planOf(planner.rules, journey.state));
    }
  }

  /**
   * Whether the address holds a plan. Back may lead to an address from before the journey was
   * hidden; a link that is newly followed has no history state, and is meant to be seen.
   * @param {SavedJourney | undefined} journey
   */
  readAddress(journey) {
    const { planner } = this;
    const isGiven = planner.readAddress();
    this.hiddenId = journey?.hidden ? journey.id : undefined;
    if (!(isGiven && journey?.hidden && history.state)) return isGiven;
    const route = JSON.stringify(planner.plan.route);
    const states = [...pastStates(journey), journey.state];
    if (!states.some((state) => JSON.stringify(state.route) === route)) return true;
    planner.clear();
    return false;
  }
}
