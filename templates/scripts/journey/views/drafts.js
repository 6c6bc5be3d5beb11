// Opening and saving the form: for a party that sets out, or for a correction.

import { say } from "../../core/strings.js";
import { dayBy } from "../forecast/forecast.js";
import { dailyNeed } from "../forecast/traveller.js";
import { Correction } from "../logic/correction.js";
import { planOf } from "../logic/plan.js";
import { startState } from "../logic/state.js";
import { JOURNEY_REVISION } from "../storage/upgrade.js";
import { keyed } from "./fields.js";
import { LIKELY } from "./forecast.js";

/** @import { Tracker } from "../tracker.js" */
/** @import { Planner } from "./planner.js" */

/** @typedef {{name: string, edits: Correction, isNew: boolean}} JourneyDraft */

const FIRST_PARTY = 3;

/**
 * The last journey's party sets out again, unless the Warden changes it.
 * @param {Tracker} tracker
 * @param {Planner} planner
 */
export function startJourney(tracker, planner) {
  const { rules, store } = tracker;
  const known = (tracker.journey ?? store.all.at(-1))?.state.party;
  const names = known?.map(({ name }) => name) ?? Array(FIRST_PARTY).fill("");
  const state = startState(rules, planOf(rules, startState(rules, planner.plan, names)), names);
  for (const { name } of rules.counters.filter(({ section }) => section === "traits")) {
    for (const [index, member] of state.party.entries()) {
      member.values[name] = known?.[index].values[name] ?? member.values[name];
    }
  }
  const supply = rules.counter.get(rules.forecast.supply);
  const each = (dayBy(planner.finish(), LIKELY) ?? 0) * dailyNeed(rules, state);
  for (const owner of supply?.personal ? state.party : [state]) {
    if (supply && each) owner.values[supply.name] = supply.personal ? each : each * names.length;
  }
  if (supply && each) state.packed = true;
  const name = say("journey.default_name", { number: store.all.length + 1 });
  tracker.draft = { name, edits: new Correction(rules, state), isNew: true };
  tracker.draw();
}

/**
 * A new party's supplies follow its size, until the Warden types a number.
 * @param {JourneyDraft} draft
 */
export function draftState({ edits, isNew }) {
  const state = edits.unmoved();
  const { before, rules } = edits;
  const { supply } = rules.forecast;
  if (!isNew) return state;
  if (supply in before.values && !(supply in edits.counts)) {
    const each = Number(before.values[supply]) / before.party.length;
    state.values[supply] = Math.round(each * state.party.length);
  }
  for (const [index, { values }] of supply in before.party[0].values ? state.party.entries() : []) {
    values[supply] = edits.party[index].values[supply] ?? before.party[0].values[supply];
  }
  return state;
}

/**
 * @param {Tracker} tracker
 * @param {boolean} travelsOn Whether to add a leg to a route that has been travelled.
 */
export function startCorrecting(tracker, travelsOn) {
  const edits = tracker.correction();
  if (travelsOn) edits.addLeg();
  tracker.draft = { name: tracker.current.name, edits, isNew: false };
  tracker.draw();
  if (travelsOn) keyed("draft-add")?.focus();
}

/**
 * Undoes what was played under a wrong reading, and opens the form there with the right one.
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 * @param {number} index Of the log.
 */
export function correctEarlier(tracker, { name, edits: { readings } }, index) {
  const entry = tracker.current.log[index];
  tracker.undo(index);
  // If another tab has played on, the undo was refused.
  if (tracker.journey?.undone.at(-1)?.entries[0] !== entry) return;
  tracker.draft = { name, edits: Object.assign(tracker.correction(), { readings }), isNew: false };
  tracker.draw();
  keyed(`draft-${Object.keys(readings)[0]}`)?.focus();
}

/**
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 */
export function saveDraft(tracker, draft) {
  const { name, edits } = draft;
  for (const [index, member] of edits.party.entries()) {
    member.name = member.name.trim() || say("journey.member", { number: index + 1 });
  }
  if (!draft.isNew) return tracker.correct(edits, { name });
  const unplayed = { revision: JOURNEY_REVISION, log: [], undone: [], habits: {}, attempt: null };
  tracker.add({ name, state: draftState(draft), hidden: false, typed: false, ...unplayed });
}
