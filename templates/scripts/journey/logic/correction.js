// What the Warden says should be different, and the state that follows from it.
// The state is worked out afresh from the edits each time, so their order never matters, and an
// edit that is taken back leaves no trace.

import { cellText, findName } from "../../core/table.js";
import { finishLeg, isLegOver, plannedLength, unshifted } from "./legs.js";
import { expire } from "./lifetimes.js";
import { isSupplyGiven } from "./packing.js";
import { PlanDraft } from "./plan-draft.js";
import { planOf } from "./plan.js";
import { nearest } from "./rules.js";
import { copyState, fitState, hasArrived, legHere, tidy } from "./state.js";

/** @import { Reading, Rules } from "./rules.js" */
/** @import { Member, State } from "./state.js" */

/** @typedef {Pick<State, "day" | "watch" | "dawn">} Time */

export class Correction extends PlanDraft {
  /**
   * @param {Rules} rules
   * @param {State} before
   * @param {State[]} past The states that the journey has been in, the oldest first.
   */
  constructor(rules, before, past = []) {
    super(rules, planOf(rules, before));
    this.before = before;
    this.past = past;
    /** @type {Time} */
    this.time = { day: before.day, watch: before.watch, dawn: before.dawn };
    /** @type {Member[]} Each holds only the values that the Warden has set. */
    this.party = before.party.map(({ id, name }) => ({ id, name, values: {} }));
    /** @type {Record<string, number>} The party's counters that the Warden has set. */
    this.counts = {};
    /** @type {Record<string, string>} */
    this.readings = {};
    /** @type {Record<string, number>} By table. */
    this.streaks = {};
    /** @type {number | undefined} */
    this.progress = undefined;
    /** Watches that the Warden has added to the length, beyond what the route gives. */
    this.delay = 0;
    /** Whether the counts were stepped up or down from what they were, and not typed afresh. */
    this.isStepped = false;
  }

  /** @param {number} leg Not one that the party has set foot on. */
  mayRemove(leg) {
    const { before } = this;
    const isBegun = !hasArrived(before) && before.progress > 0;
    return super.mayRemove(leg) && leg >= before.leg + Number(isBegun);
  }

  /** @param {number} length */
  setLength(length) {
    this.delay += length - this.unmoved().length;
  }

  /** The state before the party is moved past any leg that it has now travelled the whole of. */
  unmoved() {
    const { rules, before } = this;
    const party = this.party.map((member) => ({
      ...member,
      values: before.party.find(({ id }) => id === member.id)?.values ?? {},
    }));
    const values = { ...before.values, ...this.values };
    const state = fitState(rules, { ...before, ...this.time, route: this.route, party, values });
    this.correctLength(state);
    this.correctTime(state);
    for (const reading of rules.readings) this.correctReading(state, reading);
    Object.assign(state.streaks, this.streaks);
    this.applyCounts(state);
    return state;
  }

  /** The corrected state. What is travelled beyond the end of a leg counts on the next. */
  result() {
    const { rules, before } = this;
    const state = this.unmoved();
    while (isLegOver(rules, state)) {
      const beyond = tidy(state.progress - state.length);
      finishLeg(rules, state);
      if (!hasArrived(state)) state.progress = beyond;
    }
    if (!hasArrived(state)) state.progress = Math.min(state.progress, state.length);
    if (legHere(rules, state) !== legHere(rules, before)) expire(rules, state, "leg");
    this.applyCounts(state);
    return state;
  }

  /** @param {State} state */
  applyCounts(state) {
    Object.assign(state.values, this.counts);
    for (const [index, { values }] of this.party.entries()) {
      Object.assign(state.party[index].values, values);
    }
    if (!this.isStepped && isSupplyGiven(this.rules, this)) delete state.packed;
  }

  /**
   * The delays met so far are kept, and today's shifts start from the corrected options.
   * @param {State} state
   */
  correctLength(state) {
    const { rules, before } = this;
    for (const name in state.today) {
      const names = rules.choice.get(name)?.options.map((each) => each.name) ?? [];
      const [old, now] = [before, state].map((each) =>
        names.indexOf(`${unshifted(rules, each, name)}`),
      );
      const steps = state.shifts[name] ?? names.indexOf(state.today[name]) - old;
      if (old !== now) state.today[name] = nearest(names, now + steps);
    }
    if (hasArrived(before)) this.correctArrival(state);
    else if (hasArrived(state)) Object.assign(state, { length: 0, progress: 0 });
    else state.length = before.length + plannedLength(rules, state) - plannedLength(rules, before);
    if (hasArrived(state)) return;
    state.length = Math.max(1, state.length + this.delay);
    state.progress = this.progress ?? state.progress;
  }

  /**
   * A party that had arrived is back on its last leg if that was really longer. Otherwise it
   * stands at the start of any leg that has been added.
   * @param {State} state
   */
  correctArrival(state) {
    const { rules, before } = this;
    const leg = before.route.length - 1;
    const [old, now] = [before, state].map(({ route }) =>
      plannedLength(rules, { ...copyState(before), route, leg }),
    );
    const [length, progress] = before.length ? [before.length, before.progress] : [old, old];
    Object.assign(state, { leg, length: length + now - old, progress });
    if (state.length <= progress) finishLeg(rules, state);
  }

  /**
   * What lasts a day is as it last stood on that day by that time, or else starts afresh.
   * @param {State} state
   */
  correctTime(state) {
    const { rules, before } = this;
    const hour = (/** @type {Time} */ { dawn, watch }) => (dawn ? -1 : watch);
    if (state.day === before.day && hour(state) === hour(before)) return;
    expire(rules, state, "watch");
    const then = [...this.past, before].findLast(
      (each) => each.day === state.day && hour(each) <= hour(state),
    );
    if (then === before) return;
    expire(rules, state, "day");
    const isHere = then?.leg === state.leg;
    Object.assign(state, {
      today: isHere ? { ...then.today } : {},
      shifts: isHere ? then.shifts : {},
    });
    for (const { name, personal } of rules.counters.filter(({ lasts }) => lasts === "day")) {
      if (!personal) state.values[name] = then?.values[name] ?? state.values[name];
      for (const { id, values } of personal ? state.party : []) {
        values[name] = then?.party.find((each) => each.id === id)?.values[name] ?? values[name];
      }
    }
  }

  /**
   * The corrected result takes the place of the table's last roll, in its streak too.
   * @param {State} state
   * @param {Reading} reading
   */
  correctReading(state, { name, table }) {
    const [old, now] = [`${state.values[name]}`, this.readings[name]];
    if (now === undefined || now === old) return;
    state.values[name] = now;
    const streak = this.rules.table.get(table)?.streak;
    if (!streak) return;
    const becomes = cellText(streak.becomes);
    const isIn = (/** @type {string} */ result) => findName(result, [streak.result, becomes]) >= 0;
    const run = (state.earlierStreaks[table] ?? 0) + 1;
    state.streaks[table] = !isIn(now) ? 0 : now === becomes ? Math.max(run, streak.times) : run;
    // A Warden who turns the streak's own result back to the plain one means it.
    const isComplete = (this.streaks[table] ?? run) >= streak.times;
    if (isIn(now) && old !== becomes && isComplete) state.values[name] = becomes;
  }
}
