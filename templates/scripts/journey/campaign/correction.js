// What the Warden has entered in a form, as one edit of the state that the form was opened on.

import { legsBegun } from "../../map/position.js";
import { editedState } from "../engine/edits.js";
import { PlanDraft } from "../route/plan-draft.js";
import { planOf } from "../route/plan.js";

/** @import { Counts, Edit } from "../engine/edits.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */

export class Correction extends PlanDraft {
  /**
   * @param {Rules} rules
   * @param {State} before
   */
  constructor(rules, before) {
    super(rules, planOf(rules, before));
    this.before = before;
    this.name = before.name ?? "";
    /** Whether the Warden has typed the name. */
    this.isRenamed = false;
    this.party = before.party.map(({ id, name }) => ({ id, name }));
    /** @type {Counts} */
    this.sets = {};
    /** @type {Record<string, number>} By table. */
    this.streaks = {};
    /** Watches that the Warden has added to the length, beyond what the route gives. */
    this.delay = 0;
  }

  /** @param {number} leg Not one that the party has set foot on. */
  mayRemove(leg) {
    return super.mayRemove(leg) && leg >= legsBegun(this.before);
  }

  /**
   * It holds only what differs, so that it can be played again on another state.
   * @returns {Edit}
   */
  get edit() {
    const { before, name, party, sets, streaks, route, delay } = this;
    const roll = (/** @type {typeof party} */ members) => `${members.map((m) => [m.id, m.name])}`;
    const values = Object.entries(this.values).filter(([key, to]) => to !== before.values[key]);
    return {
      ...{ sets, streaks, values: Object.fromEntries(values) },
      name: name === before.name ? undefined : name,
      party: roll(party) === roll(before.party) ? undefined : party,
      way: route === before.route && !delay ? undefined : { leg: before.leg, route, delay },
    };
  }

  result() {
    return editedState(this.rules, this.before, this.edit);
  }
}
