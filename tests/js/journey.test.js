import assert from "node:assert/strict";
import { test } from "node:test";

import { parseDice } from "../../templates/scripts/core/dice.js";
import { forecastJourney } from "../../templates/scripts/journey/forecast/forecast.js";
import { attemptStep } from "../../templates/scripts/journey/engine/attempt.js";
import { journeyRules } from "../../templates/scripts/journey/route/travel.js";
import { startState } from "../../templates/scripts/journey/engine/state.js";
import { hasArrived } from "../../templates/scripts/journey/route/legs.js";

const MOVE = { verb: "move", detail: { amount: 1 } };
// One hex a day, in one Watch. Each day's end eats d2 food.
const RULES = journeyRules({
  id: "fen",
  kind: "hexcrawl",
  watches: [{ title: "Day", usual: [] }],
  counters: [
    { name: "food", title: "Food", personal: false, start: 3, least: 0, most: null, levels: [] },
  ],
  actions: [{ name: "walk", moves: true, needs: [], tasks: [], steps: [MOVE] }],
  dayEnd: [{ verb: "add", subject: "food", detail: { amount: parseDice("-d2") } }],
  forecast: { days: 10, expect: [], supply: "", horizon: 0, decisive: [] },
  ...{ choices: [], readings: [], tables: [], eachDay: [], eachWatch: [], mayArrive: [] },
});
const PLAN = { route: [{}, {}], values: {} };
const START = startState(RULES, PLAN, ["Ash"]);

function walk(state, ...answers) {
  const move = { deeds: [{ action: "walk", task: "" }], choices: {} };
  return attemptStep(RULES, state, { move, seed: "fen", typed: true, answers });
}

test("a step waits for typed dice, and leaves the state before it alone", () => {
  const before = structuredClone(START);
  assert.equal(walk(START).prompt.dice.text, "d2");
  const { day, leg, values } = walk(START, 2).next;
  assert.deepEqual([day, leg, values.food], [2, 1, 1]);
  assert.deepEqual(START, before);
});

test("the party arrives at the route's end, and a counter stops at its least", () => {
  const state = walk(walk(START, 2).next, 2).next;
  assert.ok(hasArrived(state));
  assert.equal(state.values.food, 0);
});

test("the forecast plays the same procedure", () => {
  const work = forecastJourney(RULES, PLAN);
  let step = work.next();
  while (!step.done) step = work.next();
  assert.deepEqual(step.value, { days: [0, 1], gains: [], samples: 0 });
});
