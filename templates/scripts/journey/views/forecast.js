// A forecast, as figures and a chart.

import { element, findAll } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { holds } from "../engine/state.js";
import { dayBy } from "../forecast/forecast.js";
import { dailyNeed, traveller } from "../forecast/traveller.js";
import { part, redraw } from "./fields.js";
import { showOutput } from "./outputs.js";

/** @import { Counter, Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Forecast } from "../forecast/forecast.js" */
/** @import { Plan } from "../route/legs.js" */

const MEDIAN = 0.5;
export const LIKELY = 0.9;
const CHARTED = 0.995;
const MOST_DAY_LABELS = 14;

/**
 * @param {Rules} rules
 * @param {Plan} plan
 * @param {Forecast} [forecast] Missing while it is being worked out.
 */
export function showForecast(rules, plan, forecast) {
  part("forecast").ariaBusy = `${!forecast}`;
  const [median, likely] = [MEDIAN, LIKELY].map((share) => forecast && dayBy(forecast, share));
  const unknown = forecast ? say("journey.beyond", rules.forecast) : "…";
  showOutput("median-days", median ?? unknown);
  showOutput("likely-days", likely ?? unknown);
  const state = traveller(rules, plan);
  showAssumptions(rules, state);
  if (!forecast) return;

  const { days, supply } = rules.forecast;
  const perDay = dailyNeed(rules, state);
  const arrived = forecast.days.reduce((sum, chance) => sum + chance, 0);
  const warning = likely
    ? arrived < CHARTED && say("journey.capped", { share: percent(1 - arrived), days })
    : say("journey.never", { share: percent(arrived), days });
  const title = rules.counter.get(supply)?.title;
  const pack = likely ? likely * perDay : say("journey.beyond", { days: days * perDay });
  const facts = [
    ...(title ? [[say("journey.pack", { title }), pack]] : []),
    ...expectedGains(rules, plan, forecast.gains).map(({ caption, gain }) => [
      caption,
      gain.toFixed(1),
    ]),
  ];
  redraw(
    "forecast-details",
    warning && element("p", { class: "warning" }, warning),
    arrived > 1e-4 && arrivalChart(forecast, median, likely),
    facts.length > 0 && factList(facts),
  );
  const { samples } = forecast;
  redraw("forecast-method", say(samples ? "journey.sampled" : "journey.exact", { samples, days }));
}

export function clearForecast() {
  for (const name of ["median-days", "likely-days"]) showOutput(name, "");
  redraw("forecast-details");
}

/**
 * Those that depend on the plan go before those that the page came with.
 * @param {Rules} rules
 * @param {State} state
 */
export function showAssumptions(rules, state) {
  for (const item of findAll(".assumed", part("forecast"))) item.remove();
  const items = rules.forecast.assumes
    .filter(([, when]) => holds(rules, state, when, state.party[0]))
    .map(([text]) => element("li", { class: "assumed" }, text));
  part("forecast-method").parentElement?.prepend(...items);
}

/**
 * Leaves out counters that do not apply to this plan, such as a mount's for a party on foot.
 * @param {Rules} rules
 * @param {Plan} plan
 * @param {number[]} gains
 */
export function expectedGains(rules, plan, gains) {
  const state = traveller(rules, plan);
  return rules.forecast.expect.flatMap(([name, caption], index) => {
    const [counter, gain] = [/** @type {Counter} */ (rules.counter.get(name)), gains[index]];
    return gain || holds(rules, state, counter.shown, state.party[0])
      ? [{ counter, caption, gain }]
      : [];
  });
}

/** @param {(string | number)[][]} facts Each a caption and a figure. */
export function factList(facts) {
  const rows = facts.map(([caption, figure]) =>
    element("div", {}, element("dt", {}, `${caption}`), element("dd", {}, `${figure}`)),
  );
  return element("dl", { class: "facts" }, ...rows);
}

/** @param {number} share */
export function percent(share) {
  const language = document.documentElement.lang.replace("_", "-");
  return share.toLocaleString(language, { style: "percent", maximumFractionDigits: 1 });
}

/**
 * @param {Forecast} forecast
 * @param {number | undefined} median
 * @param {number | undefined} likely
 */
function arrivalChart(forecast, median, likely = Infinity) {
  const first = Math.max(1, (dayBy(forecast, 1e-4) ?? 1) - 1);
  const last = Math.max(dayBy(forecast, CHARTED) ?? forecast.days.length, first + 5);
  const days = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const every = [1, 2, 5, 10, 20, 50].find((gap) => days.length / gap <= MOST_DAY_LABELS) ?? 200;
  const tallest = Math.max(...forecast.days);
  const bars = days.map((day) => {
    const chance = forecast.days[day - 1] ?? 0;
    const title = say("journey.chart_day", { day, share: percent(chance) });
    const kind = day === median || day === likely ? "marked" : day > likely && "late";
    return element(
      "li",
      { class: kind, title, style: `--height: ${chance / tallest}` },
      element("span", { class: "visually-hidden" }, title),
      day % every === 0 && element("b", { "aria-hidden": "true" }, `${day}`),
    );
  });
  const caption = element("figcaption", {}, say("journey.chart"));
  return element("figure", { class: "arrivals" }, element("ol", {}, ...bars), caption);
}
