// What the form asks of a party that sets out: whether the campaign goes on, and from where.

import { element } from "../../../core/dom.js";
import { say } from "../../../core/strings.js";
import { exploredOn } from "../../../map/knowledge.js";
import { routeHexes } from "../../../map/position.js";
import { playersView } from "../../campaign/players-view.js";
import { timeNow } from "../../engine/time.js";
import { timeText } from "../../engine/wording.js";
import { hasArrived } from "../../route/legs.js";
import { radioField, setting } from "../fields.js";

/** @import { Tracker } from "../../campaign/tracker.js" */
/** @import { State } from "../../engine/state.js" */
/** @import { JourneyDraft } from "./drafts.js" */
/** @import { Child } from "../fields.js" */

/**
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 * @returns {Child[]}
 */
export function startFields({ rules, campaign }, draft) {
  const isFresh = draft.campaignName !== undefined;
  const options = ["carry_on", "fresh"].map((name) => ({ name, title: say(`journey.${name}`) }));
  const choice =
    campaign &&
    radioField("start", say("journey.start"), options, options[Number(isFresh)].name, (name) =>
      draft.restart?.(name === "fresh"),
    );
  if (isFresh || !campaign) {
    const name = element("input", {
      ...{ value: draft.campaignName, maxlength: 100, "data-key": "campaign-name" },
      placeholder: say("journey.campaign_unnamed"),
    });
    name.oninput = () => (draft.campaignName = name.value);
    return [choice, setting(say("journey.campaign_name"), name)];
  }
  const { before } = draft.edits;
  const [start] = routeHexes(before.route);
  const at = exploredOn(campaign.open.state, before.route[0]?.["@map"])?.at;
  const time = rules.turn ? say("journey.day", timeNow(rules, before)) : timeText(rules, before);
  const when = say("journey.carried", { name: campaign.name, time });
  const isUnderWay = rules.turn && !hasArrived(campaign.open.state);
  const name = (/** @type {string} */ id) => rules.maps?.nameOn(before.route, id) ?? id;
  return [
    choice,
    element("p", { class: "action-note" }, when),
    isUnderWay &&
      element("p", { class: "warning" }, say("procedure.cuts_short", campaign.open.state)),
    at &&
      at !== start &&
      element(
        "p",
        { class: "warning" },
        say("journey.moved_to", { at: name(at), start: name(start) }),
      ),
  ];
}

/**
 * A party that carries on has what it had, which may not be enough.
 * @param {JourneyDraft} draft
 * @param {State} state
 */
export function supplyHint({ edits: { rules }, campaignName, suggested }, { party }) {
  const supply = rules.counter.get(rules.forecast.supply);
  if (!supply || !suggested || campaignName !== undefined || playersView.isOn) return false;
  const words = { title: supply.title, each: suggested, all: suggested * party.length };
  return element("p", { class: "fine-print" }, say("journey.supply_suggested", words));
}
