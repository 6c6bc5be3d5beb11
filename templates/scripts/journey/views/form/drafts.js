// Opening and saving the form: for a party that sets out, or for a correction.

import { say } from "../../../core/strings.js";
import { carriedState } from "../../campaign/carrying-on.js";
import { Correction } from "../../campaign/correction.js";
import { startState } from "../../engine/state.js";
import { dayBy } from "../../forecast/forecast.js";
import { dailyNeed } from "../../forecast/traveller.js";
import { planOf } from "../../route/plan.js";
import { keyed } from "../fields.js";
import { LIKELY } from "../forecast.js";

/** @import { Tracker } from "../../campaign/tracker.js" */
/** @import { Rules } from "../../engine/rules.js" */
/** @import { Member } from "../../engine/state.js" */
/** @import { Plan } from "../../route/legs.js" */
/** @import { Planner } from "../planner.js" */

/**
 * @typedef {object} JourneyDraft
 * @property {Correction} edits
 * @property {boolean} isNew
 * @property {boolean} [isPartyOnly] Characters join or leave, which is play and no correction.
 * @property {string} [campaignName] Only for a fresh start, which begins another campaign.
 * @property {number} [suggested] The supplies for each character that the forecast suggests.
 * @property {(isFresh: boolean) => void} [restart]
 */

const FIRST_PARTY = 3;

/** @type {{draft: JourneyDraft, after: string} | undefined} A party that has not set out yet. */
let unsent;

/**
 * The open campaign goes on, unless the Warden chooses a fresh start.
 * @param {Tracker} tracker
 * @param {Planner} [planner] Only a journey has one.
 * @param {boolean} [chosen] Whether to start afresh, if the Warden has just said.
 */
export function startJourney(tracker, planner, chosen) {
  const { rules, campaign } = tracker;
  // A form that was left before the party changed would put the old party back.
  const after = JSON.stringify([campaign?.id, campaign?.past.length, campaign?.open.state]);
  const left = unsent?.after === after ? unsent.draft : undefined;
  const isFresh = !campaign || (chosen ?? left?.campaignName !== undefined);
  const given = planner?.plan ?? { values: campaign?.open.state.values ?? {} };
  const planned = startState(rules, given, [""]);
  const plan = planOf(rules, planned);
  const days = planner ? (dayBy(planner.finish(), LIKELY) ?? rules.forecast.days) : 0;
  const suggested = days * dailyNeed(rules, planned);
  const state =
    campaign && !isFresh
      ? carriedState(rules, campaign.open.state, plan)
      : freshState(rules, plan, suggested, campaign?.open.state.party);
  const edits = new Correction(rules, state);
  edits.name = isFresh
    ? say("journey.default_name", { number: tracker.store.all.length + 1, title: rules.title })
    : nextName(tracker);
  if (left && chosen === undefined) {
    const { name, party, sets } = left.edits;
    Object.assign(edits, { name, party, sets });
  } else if (left?.edits.isRenamed) edits.name = left.edits.name;
  edits.isRenamed = Boolean(left?.edits.isRenamed);
  const restart = (/** @type {boolean} */ fresh) => startJourney(tracker, planner, fresh);
  const campaignName = isFresh ? (left?.campaignName ?? "") : undefined;
  tracker.draft = { edits, isNew: true, campaignName, suggested, restart };
  unsent = { draft: tracker.draft, after };
  tracker.draw();
}

/** @param {Tracker} tracker */
function nextName({ rules: { title }, campaign }) {
  return say("journey.default_name", { number: (campaign?.past.length ?? 0) + 2, title });
}

/**
 * A fresh party is rested and packed for the forecast. It has the last one's names and traits.
 * @param {Rules} rules
 * @param {Plan} plan
 * @param {number} each
 * @param {Member[]} [known]
 */
function freshState(rules, plan, each, known) {
  const names = known?.map(({ name }) => name) ?? Array(FIRST_PARTY).fill("");
  const state = startState(rules, plan, names);
  for (const { name } of rules.counters.filter(({ section }) => section === "traits")) {
    for (const [index, member] of state.party.entries()) {
      member.values[name] = known?.[index].values[name] ?? member.values[name];
    }
  }
  const supply = rules.counter.get(rules.forecast.supply);
  if (!supply || !each) return state;
  for (const owner of supply.personal ? state.party : [state]) {
    owner.values[supply.name] = supply.personal ? each : each * names.length;
  }
  return { ...state, packed: true };
}

/**
 * A fresh party's supplies follow its size, until the Warden types a number.
 * @param {JourneyDraft} draft
 */
export function draftState({ edits, campaignName, suggested }) {
  const state = edits.result();
  const supply = edits.rules.counter.get(edits.rules.forecast.supply);
  if (campaignName === undefined || !supply || !suggested) return state;
  const { name, personal } = supply;
  for (const { id, values } of personal ? state.party : [{ id: "", values: state.values }]) {
    values[name] = edits.sets[id]?.[name] ?? suggested * (personal ? 1 : state.party.length);
  }
  return state;
}

/**
 * @param {Tracker} tracker
 * @param {boolean} travelsOn Whether to add a leg to a route that has been travelled.
 */
export function startCorrecting(tracker, travelsOn) {
  const edits = new Correction(tracker.rules, tracker.current.state);
  if (travelsOn) edits.addLeg();
  tracker.draft = { edits, isNew: false };
  tracker.draw();
  if (travelsOn) keyed("draft-add")?.focus();
}

/** @param {Tracker} tracker */
export function startChangingParty(tracker) {
  const edits = new Correction(tracker.rules, tracker.current.state);
  tracker.draft = { edits, isNew: false, isPartyOnly: true };
  tracker.draw();
  keyed("add-member")?.focus();
}

/**
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 */
export function saveDraft(tracker, draft) {
  const { edits, isNew, campaignName } = draft;
  for (const [index, member] of edits.party.entries()) {
    member.name = member.name.trim() || say("journey.member", { number: index + 1 });
  }
  if (draft.isPartyOnly) return tracker.edit(edits.edit, say("journey.party_changed"));
  if (!isNew) return tracker.edit(edits.edit);
  unsent = undefined;
  const { name, before, edit } = edits;
  if (campaignName === undefined) return tracker.carryOn({ ...before, name }, edit);
  const numbered = say("journey.campaign_default", { number: tracker.store.all.length + 1 });
  tracker.startCampaign(
    campaignName.trim() || (edits.isRenamed ? name : numbered),
    draftState(draft),
  );
}
