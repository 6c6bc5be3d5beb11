// Plays the procedure to the journey's end, for one traveller who always does the usual thing.
// It follows every way that the dice can fall, so the figures are exact and always the same.

/**
 * @typedef {object} Forecast
 * @property {number[]} days The chance of arriving on each day, from the first.
 * @property {number[]} gains For each counter that the rules ask after, what it gains on average.
 * @property {number} samples If there were too many ways to follow, the journeys tried instead.
 */

const SAMPLES = 500;
const PLENTY = 1e6;

/**
 * It yields often, so that its caller can let the page breathe.
 * @param {Rules} rules
 * @param {Plan} plan
 * @returns {Generator<void, Forecast>}
 */
function* forecastJourney(rules, plan) {
  const start = traveller(rules, plan);
  return (yield* followEveryWay(rules, start)) ?? (yield* sampleWays(rules, start));
}

/**
 * @param {Rules} rules
 * @param {Plan} plan
 */
function traveller(rules, plan) {
  const state = startState(rules, plan, [say("journey.everyone")]);
  const supply = rules.counter.get(rules.forecast.supply);
  if (supply) (supply.personal ? state.party[0] : state).values[supply.name] = PLENTY;
  return state;
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @returns {Move}
 */
function usualMove(rules, state) {
  return { deeds: deedsFor(rules, state, usualAction(rules, state)), choices: {} };
}

/**
 * @param {Rules} rules
 * @param {State} start
 * @returns {Generator<void, Forecast>}
 */
function* sampleWays(rules, start) {
  const chance = new Chance("forecast");
  const fate = new OddsFate(rules, (ways) => {
    let left = chance.word() / 2 ** 32;
    return ways.find((way) => (left -= way.chance) < 0) ?? ways[0];
  });
  const days = Array(rules.forecast.days).fill(0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (let state = start; state.day <= days.length && !hasArrived(state);) {
      const { day } = state;
      state = playStep(rules, state, usualMove(rules, state), fate);
      if (hasArrived(state)) days[day - 1] += 1 / SAMPLES;
    }
    yield;
  }
  return { days, gains: fate.gains.map((gain) => gain / SAMPLES), samples: SAMPLES };
}

/**
 * The first day by which this share have arrived, if there is one.
 * @param {Forecast} forecast
 * @param {number} share
 */
function dayBy({ days }, share) {
  let arrived = 0;
  return days.findIndex((chance) => (arrived += chance) >= share - 1e-9) + 1 || undefined;
}

/**
 * The journey if no roll has any effect. `days` is missing if even that does not end in time.
 * @param {Rules} rules
 * @param {Plan} plan
 */
function calmJourney(rules, plan) {
  let state = traveller(rules, plan);
  const fate = new OddsFate(rules, (ways) => ways[ways.length >> 1]);
  fate.roll = () => ({ name: "", rolled: () => 0 });
  /** @type {Map<string, number>} What the rules have to say on the way, and on which day first. */
  const remarks = new Map();
  let [watches, day] = [0, 0];
  while (!hasArrived(state) && state.day <= rules.forecast.days) {
    const story = new Story(rules, state);
    watches += Number(!state.dawn && !!usualAction(rules, state)?.moves);
    day = state.day;
    state = playStep(rules, state, usualMove(rules, state), Object.assign(fate, { story }));
    for (const { kind, text = "" } of story.lines) {
      if (kind === "say" && !remarks.has(text)) remarks.set(text, day);
    }
  }
  return { watches, days: hasArrived(state) ? day : undefined, gains: fate.gains, remarks };
}
