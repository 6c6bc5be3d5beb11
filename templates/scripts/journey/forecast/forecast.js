// Plays the procedure to the journey's end, for one traveller who always does the usual thing.
// It follows every outcome of the dice, so the figures are exact and always the same.

import { SeededRandom } from "../../core/seeded-random.js";
import { playStep, usualAction } from "../engine/procedure.js";
import { Story } from "../engine/story.js";
import { hasArrived } from "../route/legs.js";
import { exactForecast } from "./exact.js";
import { ForecastResolver } from "./resolver.js";
import { traveller, usualMove } from "./traveller.js";

/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Plan } from "../route/legs.js" */

/**
 * @typedef {object} Forecast
 * @property {number[]} days The chance of arriving on each day, from the first.
 * @property {number[]} gains For each counter that the rules ask after, what it gains on average.
 * @property {number} samples If there were too many outcomes to follow, the journeys tried instead.
 */

const SAMPLES = 500;

/**
 * It yields often, so that its caller can keep the page responsive.
 * @param {Rules} rules
 * @param {Plan} plan
 * @returns {Generator<void, Forecast>}
 */
export function* forecastJourney(rules, plan) {
  const start = traveller(rules, plan);
  return (yield* exactForecast(rules, start)) ?? (yield* sampledForecast(rules, start));
}

/**
 * @param {Rules} rules
 * @param {State} start
 * @returns {Generator<void, Forecast>}
 */
export function* sampledForecast(rules, start) {
  const random = new SeededRandom("forecast");
  const resolver = new ForecastResolver(rules, (outcomes) => {
    let left = random.word() / 2 ** 32;
    return outcomes.find((outcome) => (left -= outcome.chance) < 0) ?? outcomes[0];
  });
  const days = Array(rules.forecast.days).fill(0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (let state = start; state.day <= days.length && !hasArrived(state);) {
      const { day } = state;
      state = playStep(rules, state, usualMove(rules, state), resolver);
      if (hasArrived(state)) days[day - 1] += 1 / SAMPLES;
    }
    yield;
  }
  return { days, gains: resolver.gains.map((gain) => gain / SAMPLES), samples: SAMPLES };
}

/**
 * The first day by which this share have arrived, if there is one.
 * @param {Forecast} forecast
 * @param {number} share
 */
export function dayBy({ days }, share) {
  let arrived = 0;
  return days.findIndex((chance) => (arrived += chance) >= share - 1e-9) + 1 || undefined;
}

/**
 * The journey if no roll has any effect. `days` is missing if even that does not end in time.
 * @param {Rules} rules
 * @param {Plan} plan
 */
export function calmJourney(rules, plan) {
  let state = traveller(rules, plan);
  const resolver = new ForecastResolver(rules, (outcomes) => outcomes[outcomes.length >> 1]);
  resolver.roll = () => ({ name: "", rolled: () => 0 });
  /** @type {Map<string, number>} What the rules have to say during it, and on which day first. */
  const remarks = new Map();
  let [watches, day] = [0, 0];
  while (!hasArrived(state) && state.day <= rules.forecast.days) {
    const story = new Story(rules, state);
    watches += Number(!state.dawn && !!usualAction(rules, state)?.moves);
    day = state.day;
    state = playStep(rules, state, usualMove(rules, state), Object.assign(resolver, { story }));
    for (const { kind, text = "" } of story.lines) {
      if (kind === "say" && !remarks.has(text)) remarks.set(text, day);
    }
  }
  return { watches, days: hasArrived(state) ? day : undefined, gains: resolver.gains, remarks };
}
