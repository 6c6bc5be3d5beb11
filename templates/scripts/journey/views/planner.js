// The Plan view: choices, the length with its sum, and the forecast.

import { element, showNotice } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { hexesVisited, routeHexes } from "../../map/position.js";
import { playersView } from "../campaign/players-view.js";
import { fitState, startState } from "../engine/state.js";
import { fraction, sayCount } from "../engine/wording.js";
import { calmJourney, forecastJourney } from "../forecast/forecast.js";
import { crawlOf } from "../route/crawls.js";
import { factorsOn, hasArrived, legLength } from "../route/legs.js";
import { PlanDraft } from "../route/plan-draft.js";
import { planAddress, planOf, readPlan } from "../route/plan.js";
import { statesBefore } from "../storage/format.js";
import { box, card, part, redraw } from "./fields.js";
import { clearForecast, expectedGains, factList, showForecast } from "./forecast.js";
import { showOutput } from "./outputs.js";
import { choiceFields, routeFields } from "./plan-fields.js";
import { linkSheets } from "./sheet-links.js";

/** @import { OpenCampaign } from "../campaign/open-campaign.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Forecast } from "../forecast/forecast.js" */
/** @import { Plan } from "../route/legs.js" */
/** @import { Child } from "./fields.js" */

const SLICE_MS = 25;

export class Planner {
  /**
   * @param {Rules} rules
   * @param {OpenCampaign} tracker
   */
  constructor(rules, tracker) {
    this.tracker = tracker;
    /** Whether the plan is still the one that the page opened with. */
    this.isUntouched = true;
    this.rules = rules;
    this.draft = new PlanDraft(rules, readPlan(rules, "").plan);
    /** @type {Forecast | undefined} Missing while it is being worked out. */
    this.forecast = undefined;
    /** @type {Generator<void, Forecast> | undefined} */
    this.work = undefined;
    /** The address of the plan that it is for. */
    this.forecastFor = "";
  }

  /** @returns {Plan} */
  get plan() {
    return this.draft.plan;
  }

  /** The players would read the route in the address, so their view keeps it in the history. */
  get address() {
    return location.hash || (history.state?.plan ?? "");
  }

  set address(hash) {
    const [plan, shown] = playersView.isOn ? [hash, ""] : ["", hash];
    history.replaceState({ ...history.state, plan }, "", location.href.split("#")[0] + shown);
  }

  /** Whether the address held a plan. */
  readAddress() {
    const { plan, faults, isGiven } = readPlan(this.rules, this.address);
    if (isGiven) {
      [this.draft, this.isUntouched] = [new PlanDraft(this.rules, plan), false];
      this.rules.maps?.readStart(this.address);
    }
    if (isGiven || !this.work) this.follow(true);
    if (faults.length) showNotice(faults.join(" "));
    return isGiven && !this.isUntouched;
  }

  /**
   * Keeps up with the campaign and the players' view.
   * @param {boolean} isNew Whether the plan, the journey or the view is another than before.
   */
  follow(isNew) {
    const { episode } = this.tracker;
    const isSecret = isNew && playersView.isOn && episode && !hasArrived(episode.state);
    if (this.isUntouched || (isSecret && this.isUnderWay())) return this.clear();
    const { address } = this;
    this.address = address;
    this.draw();
  }

  /** Whether this is the plan that the open journey has, or had. */
  isUnderWay() {
    const { episode } = this.tracker;
    const route = JSON.stringify(this.plan.route);
    const states = episode ? [...statesBefore(episode.state, episode.log), episode.state] : [];
    return states.some((state) => JSON.stringify(state.route) === route);
  }

  /**
   * A plan that the party has set out on gives way to one from where it now stands.
   * @param {boolean} isAsked Whether the Warden asked for a new journey, and not just for this view.
   */
  planNext(isAsked) {
    const { rules, plan } = this;
    const state = this.tracker.episode?.state;
    if (!state || this.isUntouched || !(isAsked || this.isUnderWay())) return;
    const [here, [start]] = [hexesVisited(state).at(-1), routeHexes(plan.route)];
    if (here && (here !== start || hasArrived(state))) this.clear();
    else this.show({ ...planOf(rules, state), route: plan.route });
  }

  /** Leaves nothing of the plan but the campaign's own conditions, such as its season. */
  clear() {
    const { rules } = this;
    const { route, values } = readPlan(rules, "").plan;
    const state = this.tracker.campaign?.open.state;
    const own = state && planOf(rules, fitState(rules, state)).values;
    this.draft = new PlanDraft(rules, { route, values: { ...values, ...own } });
    [this.isUntouched, this.address] = [true, ""];
    rules.maps?.readStart("");
    this.draw();
  }

  /** @param {Plan} plan It may lack the assumptions. */
  show({ route, values }) {
    this.draft = new PlanDraft(this.rules, { route, values: { ...this.plan.values, ...values } });
    this.changed();
  }

  changed = () => {
    [this.isUntouched, this.address] = [false, planAddress(this.rules, this.plan)];
    this.draw();
  };

  /** Why the players are given no figures, if they are not. */
  withheld() {
    const { episode } = this.tracker;
    if (!playersView.isOn) return "";
    if (this.rules.maps?.entersFog(this.plan.route)) return say("journey.plan_unseen");
    // The figures of a plan that nobody has made would be taken for those of the open journey.
    return this.isUntouched && episode && !hasArrived(episode.state)
      ? say("journey.plan_hidden")
      : "";
  }

  draw() {
    const { rules, draft, changed } = this;
    const state = startState(rules, this.plan, [""]);
    const setup = choiceFields("plan", draft, "setup", changed);
    redraw(
      "plan-choices",
      routeFields("plan", draft, 0, changed),
      setup.length > 0 && card(say("journey.conditions"), box("settings", ...setup)),
    );
    rules.maps?.draw();
    redraw("plan-assumptions", ...choiceFields("plan", draft, "assumptions", changed));
    const withheld = this.withheld();
    part("plan").classList.toggle("withheld", !!withheld);
    redraw("plan-hidden", withheld);
    const address = planAddress(rules, this.plan);
    linkSheets(withheld ? "" : address);
    if (address !== this.forecastFor) {
      [this.forecastFor, this.forecast] = [address, undefined];
      this.work = forecastJourney(rules, this.plan);
    }
    const sums = () =>
      crawlOf(rules).legsAreAreas ? hexSum(rules, this.plan) : legSums(rules, state);
    const [length, sum] = withheld ? ["", []] : sums();
    showOutput("length", length);
    redraw("plan-unit", !withheld && sayCount("journey.watches", Number(length)));
    redraw("plan-sum", ...sum);
    if (withheld) clearForecast();
    else if (this.work) this.carryOn(this.work);
  }

  /** The forecast, without waiting for the pauses. */
  finish() {
    while (!this.forecast) this.forecast = this.work?.next().value ?? undefined;
    return this.forecast;
  }

  /**
   * Works for SLICE_MS at a time, so that the page stays responsive. A newer forecast stops it.
   * @param {Generator<void, Forecast>} work
   */
  carryOn(work) {
    if (work !== this.work || this.withheld()) return;
    for (const until = performance.now() + SLICE_MS; !this.forecast && performance.now() < until;) {
      this.forecast = work.next().value ?? undefined;
    }
    showForecast(this.rules, this.plan, this.forecast);
    if (this.forecast) return;
    // A message, since timers are slowed down when they follow each other.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      this.carryOn(work);
    };
    port2.postMessage(0);
  }
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @returns {[number, Child[]]}
 */
function legSums(rules, state) {
  const lengths = state.route.map((_, leg) => legLength(rules, state, leg));
  const sums = lengths.map((length, leg) => {
    const factors = factorsOn(rules, state, leg);
    const nameOf = (/** @type {(typeof factors)[0]} */ { choice, option }) =>
      option.name === "yes" || option.title === `${option.length}` ? choice.title : option.title;
    const counts = (/** @type {(typeof factors)[0]} */ { choice, option }) =>
      option.length || (option.name !== "no" && choice.options.some((each) => each.length));
    const terms = factors.filter(counts).map((each) => `${nameOf(each)}\xa0${each.option.length}`);
    const times = factors
      .filter(({ option }) => option.times !== 1)
      .map((each) => `, ${nameOf(each)}\xa0×\xa0${fraction(each.option.times)}`);
    const title = lengths.length > 1 && `${say("journey.pointcrawl_leg", { number: leg + 1 })}: `;
    const sum = `${terms.join(" + ")}${times.join("")} =\xa0${length}`;
    return element("p", { class: "sum" }, title && element("b", {}, title), sum);
  });
  return [lengths.reduce((sum, length) => sum + length), sums];
}

/**
 * @param {Rules} rules
 * @param {Plan} plan
 * @returns {[number | string, Child[]]}
 */
function hexSum(rules, plan) {
  const { watches, days, gains, remarks } = calmJourney(rules, plan);
  const costs = expectedGains(rules, plan, gains).filter(({ counter }) => counter.personal);
  const facts = factList([
    [say("journey.days"), days ?? say("journey.beyond", rules.forecast)],
    ...costs.map(({ caption, gain }) => [caption, gain]),
  ]);
  const notes = [...remarks].map(([text, day]) =>
    element("p", { class: "warning" }, say("journey.remark", { day, text })),
  );
  const length = days ? watches : say("journey.beyond", { days: watches });
  return [length, [element("p", { class: "sum" }, say("journey.calm")), facts, ...notes]];
}
