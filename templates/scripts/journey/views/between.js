// What a party can do besides a Watch: wait, go on after arriving, and stay in a settlement.

import { element, showNotice, siteAddress } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { exploredOn } from "../../map/knowledge.js";
import { carriedState, wayHome } from "../campaign/carrying-on.js";
import { playersView } from "../campaign/players-view.js";
import { tellsLength } from "../engine/packing.js";
import { levelText, timeText } from "../engine/wording.js";
import { hasArrived } from "../route/legs.js";
import { startChangingParty, startCorrecting } from "./form/drafts.js";
import { box, foldOut, keyed, pushButton, setting, showLatest } from "./fields.js";

/** @import { Tracker } from "../campaign/tracker.js" */

const MOST_DAYS = 60;

/**
 * @param {Tracker} tracker
 * @param {() => void} planNext
 */
export function arrivalView(tracker, planNext) {
  const { rules } = tracker;
  const { state, attempt } = tracker.current;
  if (!rules.travel || !hasArrived(state)) return false;
  const goHome = () => {
    const plan = wayHome(rules, state);
    if (!plan) return void showNotice(say("journey.no_way_home"));
    tracker.carryOn({ ...carriedState(rules, state, plan), name: say("journey.way_home") });
  };
  const isOnMap = rules.maps?.regionOf(state.route);
  const explored = exploredOn(state, state.route[0]["@map"]);
  const isHome = isOnMap ? explored?.at === explored?.home : state.name === say("journey.way_home");
  return element(
    "fieldset",
    { class: "journey-arrival", disabled: !!attempt, "aria-label": say("journey.between") },
    box(
      "answers",
      pushButton("next", say("journey.next"), planNext, { class: "primary" }),
      !isHome && pushButton("home", say("journey.way_home"), goHome),
      !isOnMap && pushButton("on", say("journey.travel_on"), () => startCorrecting(tracker, true)),
    ),
    onwardView(tracker),
    foldOut(
      "settlement",
      [say("journey.settlement")],
      standingView(tracker),
      amountForm("rest", say("journey.rest_days"), MOST_DAYS, {
        [say("journey.rest")]: (days) => {
          tracker.play({ rest: true }, days);
          if (tracker.current.attempt) showLatest();
        },
      }),
      buyingForm(tracker),
      pushButton("members", say("journey.change_party"), () => startChangingParty(tracker)),
    ),
  );
}

/**
 * Links to the other procedures that the same party can play.
 * @param {Tracker} tracker
 */
export function onwardView({ rules: { others } }) {
  const links = others.map(([title, url]) => element("a", { href: siteAddress(url) }, title));
  return links.length > 0 && element("p", { class: "onward" }, say("journey.onward"), ...links);
}

/**
 * What resting and buying change, since on a phone the date and the party are off the screen.
 * @param {Tracker} tracker
 */
function standingView({ rules, current: { state } }) {
  const facts = [timeText(rules, state)];
  const supply = rules.counter.get(rules.forecast.supply);
  if (supply?.title && !(playersView.isOn && tellsLength(rules, state, supply.name))) {
    const owners = supply.personal ? state.party : [state];
    const counts = owners.map(({ values }) => levelText(supply, Number(values[supply.name])));
    facts.push(`${supply.title} ${counts.join(", ")}`);
  }
  return element("p", { class: "action-note" }, facts.join(" · "));
}

/** @param {Tracker} tracker */
function buyingForm(tracker) {
  const { rules, current } = tracker;
  const supply = rules.counter.get(rules.forecast.supply);
  if (!supply?.title) return false;
  const owners = supply.personal ? current.state.party.map(({ id }) => id) : [""];
  const buy = (/** @type {number} */ count) => {
    const adds = Object.fromEntries(owners.map((id) => [id, { [supply.name]: count }]));
    tracker.edit({ adds }, say("journey.bought"));
  };
  const label = say(supply.personal ? "journey.buy_each" : "journey.buy_count", supply);
  return amountForm("buy", label, 1000, { [say("journey.buy")]: buy });
}

/** @param {Tracker} tracker */
export function waitingView(tracker) {
  const perDay = tracker.rules.watches.length || 1;
  const wait = (/** @type {number} */ watches) => {
    tracker.wait(watches);
    // Open, it would push what happened off a phone's screen.
    keyed("waiting")?.closest("details")?.removeAttribute("open");
    keyed("go")?.focus({ preventScroll: true });
    showLatest();
  };
  return foldOut(
    "waiting",
    [say("journey.wait")],
    element("p", { class: "action-note" }, say("journey.wait_note")),
    pushButton("wait-watch", say("journey.wait_watch"), () => wait(1)),
    amountForm("wait", say("journey.wait_days"), MOST_DAYS, {
      [say("journey.wait")]: (days) => wait(days * perDay),
    }),
  );
}

/**
 * A number, and a button that acts on it.
 * @param {string} key
 * @param {string} label
 * @param {number} max
 * @param {Record<string, (amount: number) => void>} action By the button's words.
 */
function amountForm(key, label, max, action) {
  const [[words, act]] = Object.entries(action);
  const limits = { type: "number", required: true, min: 1, max, value: 1 };
  const input = element("input", { ...limits, "data-key": `${key}-amount` });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act(input.valueAsNumber);
  };
  const button = element("button", { type: "submit", "data-key": key }, words);
  return element("form", { class: "amount-form", onsubmit }, setting(label, input), button);
}
