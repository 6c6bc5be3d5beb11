// The Plan view: choices, the length with its sum, and the forecast.

import { element, showNotice } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { calmJourney, forecastJourney } from "../forecast/forecast.js";
import { planAddress, readPlan } from "../logic/plan.js";
import { PlanDraft } from "../logic/plan-draft.js";
import { factorsOn, legLength, startState } from "../logic/state.js";
import { fraction, sayCount } from "../logic/wording.js";
import { box, card, part, redraw } from "./fields.js";
import { expectedGains, factList, showForecast } from "./forecast.js";
import { showOutput } from "./outputs.js";
import { choiceFields, routeFields } from "./plan-fields.js";
import { linkSheets } from "./sheet-links.js";

/** @import { Forecast } from "../forecast/forecast.js" */
/** @import { Rules } from "../logic/rules.js" */
/** @import { Plan, State } from "../logic/state.js" */
/** @import { Child } from "./fields.js" */

const SLICE_MS = 25;

export class Planner {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.draft = new PlanDraft(rules, readPlan(rules, "").plan);
    /** @type {Forecast | undefined} Missing while it is being worked out. */
    this.forecast = undefined;
    /** @type {Generator<void, Forecast> | undefined} */
    this.work = undefined;
  }

  /** @returns {Plan} */
  get plan() {
    return this.draft.plan;
  }

  /** Whether the address held a plan. */
  readAddress() {
    const { plan, faults, isGiven } = readPlan(this.rules, location.hash);
    if (isGiven || !this.work) {
      this.draft = new PlanDraft(this.rules, plan);
      this.draw({ isUntouched: !isGiven });
    }
    if (faults.length) showNotice(faults.join(" "));
    return isGiven;
  }

  /** Leaves nothing of the plan, on the page or in the address. */
  clear() {
    this.draft = new PlanDraft(this.rules, readPlan(this.rules, "").plan);
    history.replaceState(history.state, "", location.href.split("#")[0]);
    this.draw({ isUntouched: true });
  }

  /** @param {Plan} plan It may lack the assumptions. */
  show({ route, values }) {
    this.draft = new PlanDraft(this.rules, { route, values: { ...this.plan.values, ...values } });
    this.changed();
  }

  changed = () => {
    history.replaceState(history.state, "", planAddress(this.rules, this.plan));
    this.draw();
  };

  draw({ isUntouched = false } = {}) {
    const { rules, draft, changed } = this;
    part("plan").classList.toggle("untouched", isUntouched);
    const state = startState(rules, this.plan, [""]);
    const setup = choiceFields("plan", draft, "setup", changed);
    redraw(
      "plan-choices",
      routeFields("plan", draft, 0, changed),
      setup.length > 0 && card(say("journey.conditions"), box("settings", ...setup)),
    );
    rules.maps?.draw();
    redraw("plan-assumptions", ...choiceFields("plan", draft, "assumptions", changed));
    const [length, sum] =
      rules.kind === "hexcrawl" ? hexSum(rules, this.plan) : legSums(rules, state);
    showOutput("length", length);
    redraw("plan-unit", sayCount("journey.watches", Number(length)));
    redraw("plan-sum", ...sum);
    linkSheets(planAddress(rules, this.plan));
    this.forecast = undefined;
    this.carryOn((this.work = forecastJourney(rules, this.plan)));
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
    if (work !== this.work) return;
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
