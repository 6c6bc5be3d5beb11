// The exact forecast. It follows every outcome of every step, and plays equal states only once.

import { playStep } from "../engine/procedure.js";
import { hasArrived, legHere } from "../route/legs.js";
import { ForecastResolver } from "./resolver.js";
import { remembered, usualMove } from "./traveller.js";

/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Leg } from "../route/legs.js" */
/** @import { Forecast } from "./forecast.js" */

/**
 * States that play out alike, but for where on the route they are.
 * @typedef {{state: State, positions: Map<string, Position>, known: Transitions[]}} Situation
 */
/**
 * Where one step can lead; `to` is null on arrival. They are reused at another position if the
 * legs that they touch are alike, and as much of the leg remains or its end is out of reach.
 * @typedef {object} Transitions
 * @property {{to: Situation | null, leg: number, remaining: number, chance: number}[]} outcomes
 * @property {Position} from Where they were played.
 * @property {number} legs How many legs further they may lead.
 * @property {number} reach With more of the leg left than this, how much makes no difference.
 * @property {number[]} gains
 */
/**
 * A situation at a place on the route, and the chance of being in it now and after this step.
 * @typedef {object} Position
 * @property {Situation} situation
 * @property {number} leg
 * @property {number} remaining
 * @property {number} now
 * @property {number} next
 * @property {number} visits The sum of `now` over all steps.
 * @property {Transitions | undefined} transitions
 * @property {(Position | null)[]} targets One for each of the transitions' outcomes.
 */

const MOST_PLAYS = 100_000;
const NEGLIGIBLE = 1e-9;

/** Goes through every combination of the outcomes in one step, changing the last roll first. */
export class Combinations {
  /** @type {{taken: number, of: number}[]} */
  rolls = [];
  depth = 0;
  chance = 1;

  /** @type {ForecastResolver["pick"]} */
  pick = (outcomes) => {
    const outcome = outcomes[(this.rolls[this.depth++] ??= { taken: 0, of: outcomes.length }).taken];
    this.chance *= outcome.chance;
    return outcome;
  };

  /** False when all have been taken. */
  advance() {
    [this.depth, this.chance] = [0, 1];
    for (let roll; (roll = this.rolls.at(-1)); this.rolls.pop()) {
      if (++roll.taken < roll.of) return true;
    }
    return false;
  }
}

class StateGraph {
  /**
   * @param {Rules} rules
   * @param {Leg[]} route
   */
  constructor(rules, route) {
    this.rules = rules;
    this.route = route;
    this.kinds = route.map((leg) => JSON.stringify(leg));
    this.combinations = new Combinations();
    this.resolver = new ForecastResolver(rules, this.combinations.pick);
    /** @type {Map<string, Situation>} */
    this.situations = new Map();
    this.plays = 0;
  }

  /** @param {State} state */
  situationOf(state) {
    const { rules } = this;
    const { watch, dawn, leg, party } = state;
    const here = legHere(rules, state);
    /** @type {unknown[]} */
    const key = [watch, dawn, leg - here, state.progress > 0];
    key.push(...remembered(rules, state));
    // A step has changed the route, which ties what follows to this leg.
    if (state.route !== this.route) key.push(JSON.stringify([leg, state.route]));
    for (const name of rules.forecast.decisive) {
      if (name !== rules.forecast.supply) key.push(party[0].values[name] ?? state.values[name]);
    }
    const text = key.join();
    let situation = this.situations.get(text);
    if (!situation) this.situations.set(text, (situation = { state, positions: new Map(), known: [] }));
    return situation;
  }

  /**
   * @param {Situation} situation
   * @param {number} leg
   * @param {number} remaining
   */
  position(situation, leg, remaining) {
    const key = `${leg} ${remaining}`;
    let position = situation.positions.get(key);
    if (!position) {
      position = {
        situation,
        leg,
        remaining,
        now: 0,
        next: 0,
        visits: 0,
        transitions: undefined,
        targets: [],
      };
      situation.positions.set(key, position);
    }
    return position;
  }

  /**
   * @param {Transitions} transitions
   * @param {Position} position
   */
  isReusable({ from, legs, reach }, { situation, leg, remaining }) {
    const { state } = situation;
    for (let on = legHere(this.rules, state) - state.leg; on <= legs; on++) {
      if (this.kinds[from.leg + on] !== this.kinds[leg + on]) return false;
    }
    return remaining === from.remaining || Math.min(remaining, from.remaining) > reach;
  }

  /** @param {Position} position */
  *explore(position) {
    const { known } = position.situation;
    let transitions = known.find((each) => this.isReusable(each, position));
    if (!transitions) known.push((transitions = yield* this.playOut(position)));
    const [legs, remaining] = [position.leg - transitions.from.leg, position.remaining - transitions.from.remaining];
    position.transitions = transitions;
    position.targets = transitions.outcomes.map(
      (outcome) => outcome.to && this.position(outcome.to, outcome.leg + legs, outcome.remaining + remaining),
    );
  }

  /**
   * @param {Position} from
   * @returns {Generator<void, Transitions>}
   */
  *playOut(from) {
    const { rules, combinations, resolver } = this;
    const { situation, leg, remaining } = from;
    const length = Math.ceil(remaining) + Math.sign(situation.state.progress);
    const state = { ...situation.state, leg, length, progress: length - remaining };
    const move = usualMove(rules, state);
    /** @type {Transitions} */
    const transitions = { outcomes: [], from, legs: 0, reach: 0, gains: resolver.gains.map(() => 0) };
    do {
      if (++this.plays % 100 === 0) yield;
      resolver.gains.fill(0);
      const after = playStep(rules, state, move, resolver);
      const { chance } = combinations;
      const to = hasArrived(after) ? null : this.situationOf(after);
      const left = after.length - after.progress;
      // Only the latest are compared, or dice with many sides would make this quadratic.
      const same = transitions.outcomes
        .slice(-16)
        .find((outcome) => outcome.to === to && outcome.leg === after.leg && outcome.remaining === left);
      if (same) same.chance += chance;
      else transitions.outcomes.push({ to, leg: after.leg, remaining: left, chance });
      resolver.gains.forEach((gain, index) => (transitions.gains[index] += gain * chance));
      const nearer = after.progress - state.progress + Math.max(0, length - after.length);
      const reach = after.leg === state.leg ? nearer + rules.forecast.horizon : Infinity;
      transitions.legs = Math.max(transitions.legs, after.leg - leg);
      transitions.reach = Math.max(transitions.reach, reach);
    } while (combinations.advance() && this.plays < MOST_PLAYS);
    return transitions;
  }
}

/**
 * Gives nothing if there are too many outcomes.
 * @param {Rules} rules
 * @param {State} start
 * @returns {Generator<void, Forecast | undefined>}
 */
export function* exactForecast(rules, start) {
  const graph = new StateGraph(rules, start.route);
  const stepsADay = rules.watches.length + Number(start.dawn);
  /** @type {number[]} */
  const days = [];
  let present = [Object.assign(graph.position(graph.situationOf(start), 0, start.length), { now: 1 })];
  for (let step = 0; present.length && step < rules.forecast.days * stepsADay; step++) {
    for (const position of present) {
      if (!position.transitions) yield* graph.explore(position);
      if (graph.plays >= MOST_PLAYS) return undefined;
    }
    const day = Math.floor(step / stepsADay);
    const { arrived, reached } = advanceChances(present);
    days[day] = (days[day] ?? 0) + arrived;
    present = reached;
    yield;
  }
  const gains = graph.resolver.gains.fill(0);
  for (const { positions } of graph.situations.values()) {
    for (const { transitions, visits } of positions.values()) {
      transitions?.gains.forEach((gain, index) => (gains[index] += gain * visits));
    }
  }
  return { days, gains, samples: 0 };
}

/**
 * Carries the chance of being in each position one step on.
 * @param {Position[]} present
 */
function advanceChances(present) {
  /** @type {Position[]} */
  const reached = [];
  let arrived = 0;
  for (const position of present) {
    const { now, targets } = position;
    const { outcomes } = /** @type {Transitions} */ (position.transitions);
    position.visits += now;
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index];
      const chance = now * outcomes[index].chance;
      if (target?.next === 0 && chance) reached.push(target);
      if (target) target.next += chance;
      else arrived += chance;
    }
  }
  for (const position of reached) {
    position.now = position.next;
    position.next = 0;
  }
  return { arrived, reached: reached.filter(({ now }) => now > NEGLIGIBLE) };
}
