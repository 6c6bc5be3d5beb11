// Follows every way that a journey can go. Ways that meet again are played on only once.

/**
 * States that play out alike, but for where on the route they are.
 * @typedef {{state: State, spots: Map<string, Spot>, known: Exits[]}} Situation
 */
/**
 * Where one step can lead; `to` is null on arrival. The same exits serve wherever the legs that
 * they touch are alike and, if the leg's end is out of reach, however much of it remains.
 * @typedef {object} Exits
 * @property {{to: Situation | null, leg: number, remaining: number, chance: number}[]} ways
 * @property {Spot} from Where they were played.
 * @property {number} legs How many legs further they may lead.
 * @property {number} reach
 * @property {number[]} gains
 */
/**
 * A situation at a place on the route, and the chance of being in it now and after this step.
 * @typedef {object} Spot
 * @property {Situation} situation
 * @property {number} leg
 * @property {number} remaining
 * @property {number} now
 * @property {number} next
 * @property {number} visits The sum of `now` over all steps.
 * @property {Exits | undefined} exits
 * @property {(Spot | null)[]} targets One for each of the exits' ways.
 */

const MOST_PLAYS = 100_000;
const NEGLIGIBLE = 1e-9;

/** Counts through every combination of the ways in one step, like an odometer. */
class Odometer {
  /** @type {{taken: number, of: number}[]} */
  forks = [];
  depth = 0;
  chance = 1;

  /** @type {OddsFate["pick"]} */
  pick = (ways) => {
    const way = ways[(this.forks[this.depth++] ??= { taken: 0, of: ways.length }).taken];
    this.chance *= way.chance;
    return way;
  };

  /** False when all have been taken. */
  advance() {
    [this.depth, this.chance] = [0, 1];
    for (let fork; (fork = this.forks.at(-1)); this.forks.pop()) {
      if (++fork.taken < fork.of) return true;
    }
    return false;
  }
}

class WayMap {
  /**
   * @param {Rules} rules
   * @param {Leg[]} route
   */
  constructor(rules, route) {
    this.rules = rules;
    this.route = route;
    this.kinds = route.map((leg) => JSON.stringify(leg));
    this.odometer = new Odometer();
    this.fate = new OddsFate(rules, this.odometer.pick);
    /** @type {Map<string, Situation>} */
    this.situations = new Map();
    this.plays = 0;
  }

  /** @param {State} state */
  situationOf(state) {
    const { rules } = this;
    const { watch, dawn, leg, today, streaks, foretold, party } = state;
    const here = legHere(rules, state);
    /** @type {unknown[]} */
    const key = [watch, dawn, leg - here, state.progress > 0];
    // A step has changed the route, which ties what follows to this leg.
    if (state.route !== this.route) key.push(JSON.stringify([leg, state.route]));
    for (const name of rules.forecast.decisive) {
      if (name !== rules.forecast.supply) key.push(party[0].values[name] ?? state.values[name]);
    }
    for (const name in today) key.push(name, today[name]);
    for (const table in streaks) if (streaks[table]) key.push(`${table}:${streaks[table]}`);
    for (const table in foretold) key.push(`${table}=${foretold[table]}`);
    const text = key.join();
    let situation = this.situations.get(text);
    if (!situation) this.situations.set(text, (situation = { state, spots: new Map(), known: [] }));
    return situation;
  }

  /**
   * @param {Situation} situation
   * @param {number} leg
   * @param {number} remaining
   */
  spot(situation, leg, remaining) {
    const key = `${leg} ${remaining}`;
    let spot = situation.spots.get(key);
    if (!spot) {
      spot = {
        situation,
        leg,
        remaining,
        now: 0,
        next: 0,
        visits: 0,
        exits: undefined,
        targets: [],
      };
      situation.spots.set(key, spot);
    }
    return spot;
  }

  /**
   * @param {Exits} exits
   * @param {Spot} spot
   */
  serves({ from, legs, reach }, { situation, leg, remaining }) {
    const { state } = situation;
    for (let on = legHere(this.rules, state) - state.leg; on <= legs; on++) {
      if (this.kinds[from.leg + on] !== this.kinds[leg + on]) return false;
    }
    return remaining === from.remaining || Math.min(remaining, from.remaining) > reach;
  }

  /** @param {Spot} spot */
  *explore(spot) {
    const { known } = spot.situation;
    let exits = known.find((each) => this.serves(each, spot));
    if (!exits) known.push((exits = yield* this.playOut(spot)));
    const [legs, remaining] = [spot.leg - exits.from.leg, spot.remaining - exits.from.remaining];
    spot.exits = exits;
    spot.targets = exits.ways.map(
      (way) => way.to && this.spot(way.to, way.leg + legs, way.remaining + remaining),
    );
  }

  /**
   * @param {Spot} from
   * @returns {Generator<void, Exits>}
   */
  *playOut(from) {
    const { rules, odometer, fate } = this;
    const { situation, leg, remaining } = from;
    const length = Math.ceil(remaining) + Math.sign(situation.state.progress);
    const state = { ...situation.state, leg, length, progress: length - remaining };
    const move = usualMove(rules, state);
    /** @type {Exits} */
    const exits = { ways: [], from, legs: 0, reach: 0, gains: fate.gains.map(() => 0) };
    do {
      if (++this.plays % 100 === 0) yield;
      fate.gains.fill(0);
      const after = playStep(rules, state, move, fate);
      const { chance } = odometer;
      const to = hasArrived(after) ? null : this.situationOf(after);
      const left = after.length - after.progress;
      // Only the latest are compared, or dice with many sides would make this quadratic.
      const same = exits.ways
        .slice(-16)
        .find((way) => way.to === to && way.leg === after.leg && way.remaining === left);
      if (same) same.chance += chance;
      else exits.ways.push({ to, leg: after.leg, remaining: left, chance });
      fate.gains.forEach((gain, index) => (exits.gains[index] += gain * chance));
      const nearer = after.progress - state.progress + Math.max(0, length - after.length);
      const reach = after.leg === state.leg ? nearer + rules.forecast.horizon : Infinity;
      exits.legs = Math.max(exits.legs, after.leg - leg);
      exits.reach = Math.max(exits.reach, reach);
    } while (odometer.advance() && this.plays < MOST_PLAYS);
    return exits;
  }
}

/**
 * Gives nothing if there are too many ways.
 * @param {Rules} rules
 * @param {State} start
 * @returns {Generator<void, Forecast | undefined>}
 */
function* followEveryWay(rules, start) {
  const map = new WayMap(rules, start.route);
  const stepsADay = rules.watches.length + Number(start.dawn);
  /** @type {number[]} */
  const days = [];
  let present = [Object.assign(map.spot(map.situationOf(start), 0, start.length), { now: 1 })];
  for (let step = 0; present.length && step < rules.forecast.days * stepsADay; step++) {
    for (const spot of present) {
      if (!spot.exits) yield* map.explore(spot);
      if (map.plays >= MOST_PLAYS) return undefined;
    }
    const day = Math.floor(step / stepsADay);
    const { arrived, reached } = flowOn(present);
    days[day] = (days[day] ?? 0) + arrived;
    present = reached;
    yield;
  }
  const gains = map.fate.gains.fill(0);
  for (const { spots } of map.situations.values()) {
    for (const { exits, visits } of spots.values()) {
      exits?.gains.forEach((gain, index) => (gains[index] += gain * visits));
    }
  }
  return { days, gains, samples: 0 };
}

/**
 * Carries the chance of being in each spot one step on.
 * @param {Spot[]} present
 */
function flowOn(present) {
  /** @type {Spot[]} */
  const reached = [];
  let arrived = 0;
  for (const spot of present) {
    const { now, targets } = spot;
    const { ways } = /** @type {Exits} */ (spot.exits);
    spot.visits += now;
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index];
      const chance = now * ways[index].chance;
      if (target?.next === 0 && chance) reached.push(target);
      if (target) target.next += chance;
      else arrived += chance;
    }
  }
  for (const spot of reached) {
    spot.now = spot.next;
    spot.next = 0;
  }
  return { arrived, reached: reached.filter(({ now }) => now > NEGLIGIBLE) };
}
