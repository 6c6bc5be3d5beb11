// A route and its conditions while the Warden edits them, in the planner or in a correction.

import { choicesIn, nearest } from "../engine/rules.js";
import { startState } from "../engine/state.js";
import { withoutPosition } from "./legs.js";
import { suitedOptions } from "./plan.js";

/** @import { Rules } from "../engine/rules.js" */
/** @import { Leg, Plan } from "./legs.js" */

export class PlanDraft {
  /**
   * @param {Rules} rules
   * @param {Plan} plan
   */
  constructor(rules, { route, values }) {
    this.rules = rules;
    this.route = route;
    this.values = { ...values };
    /** @type {Leg[]} For each leg, the option that a choice had when those options last suited. */
    this.remembered = route.map(() => ({}));
  }

  /** @returns {Plan} */
  get plan() {
    return { route: this.route, values: { ...this.values } };
  }

  /**
   * A later choice follows suit only if this changes which of its options suit, so any
   * combination can be reached. Changing back brings back what it was.
   * @param {number} leg
   * @param {string} name
   * @param {string} option
   */
  chooseOnLeg(leg, name, option) {
    const { rules, values } = this;
    const [old, remembered] = [this.route[leg], this.remembered[leg]];
    const options = { ...old, [name]: option };
    const choices = choicesIn(rules, "route");
    for (const choice of choices.slice(choices.findIndex((each) => each.name === name) + 1)) {
      const [before, after] = [old, options].map((each) =>
        suitedOptions(rules, startState(rules, { route: [each], values }, [""]), 0, choice),
      );
      const now = options[choice.name];
      remembered[`${choice.name}:${before}`] = now;
      options[choice.name] =
        remembered[`${choice.name}:${after}`] ?? (after.includes(now) ? now : (after[0] ?? now));
    }
    this.route = this.route.with(leg, options);
  }

  addLeg() {
    this.route = [...this.route, withoutPosition(nearest(this.route, Infinity))];
    this.remembered.push({});
  }

  /** @param {number} leg */
  mayRemove(leg) {
    return this.route.length > 1 && leg < this.route.length;
  }

  /** @param {number} leg */
  removeLeg(leg) {
    this.route = this.route.toSpliced(leg, 1);
    this.remembered.splice(leg, 1);
  }
}
