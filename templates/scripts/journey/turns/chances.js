// How soon each thing first happens, turn by turn. Every outcome of the dice is followed, so the
// figures are exact. Each counter and table is followed by itself, which keeps the outcomes few.

import { deedsFor, isPossible, playStep, usualAction } from "../engine/procedure.js";
import { named } from "../engine/rules.js";
import { timeNow } from "../engine/time.js";
import { Combinations } from "../forecast/exact.js";
import { ForecastResolver } from "../forecast/resolver.js";
import { remembered } from "../forecast/traveller.js";

/** @import { Counter, Rules, Step } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */

/**
 * @typedef {object} Prospect
 * @property {string} title That of a counter or a table.
 * @property {"empty" | "full" | "result" | "other"} kind With `other`, any result but `name`.
 * @property {string} [name] A table's result.
 * @property {number[]} within The chance that it has happened within 1, 2, 3… turns.
 */
/** @typedef {{state: State, ways?: {to: Standing, seen: string[], chance: number}[]}} Standing */

export const MOST_TURNS = 500;
export const NEARLY_SURE = 0.9;
const MOST_PLAYS = 10_000;
const MOST_RESULTS = 8;

/** Every way in which a party's turns can go, as far as one counter or table can tell. */
class Ways {
  /** @type {Map<string, Standing>} */
  standings = new Map();
  /** @type {string[]} The values that the counter took in this turn, or the table's results. */
  seen = [];
  plays = 0;

  /**
   * @param {Rules} rules
   * @param {string} action What the party does in every turn in which it can.
   * @param {{counter?: string, table?: string}} watched
   */
  constructor(rules, action, { counter, table }) {
    this.rules = rules;
    this.action = named(rules.actions, action);
    this.combinations = new Combinations();
    const resolver = (this.resolver = new ForecastResolver(rules, this.combinations.pick));
    resolver.followed = [...rules.forecast.decisive, ...(counter ? [counter] : [])];
    resolver.watched = table;
    resolver.counted = (name, by, now) => name === counter && by && this.seen.push(`${now}`);
    const roll = resolver.roll.bind(resolver);
    resolver.roll = (step, ...rest) => {
      const outcome = roll(step, ...rest);
      if (step.verb === "roll" && step.detail.table === table) this.seen.push(outcome.name);
      return outcome;
    };
  }

  /** @param {State} state */
  standing(state) {
    const { rules, resolver } = this;
    const counts = resolver.followed.map(
      (name) => state.values[name] ?? state.party.map(({ values }) => values[name]),
    );
    const minute = rules.forecast.isDaily && [timeNow(rules, state).minute, !state.turn];
    const key = [counts, minute, remembered(rules, state)].join();
    const standing = this.standings.get(key) ?? { state };
    this.standings.set(key, standing);
    return standing;
  }

  /** @param {Standing} from It gives nothing once too many turns have been played. */
  playOut({ state }) {
    const { rules, action, combinations } = this;
    const main = action && isPossible(rules, state, action) ? action : usualAction(rules, state);
    const move = { deeds: deedsFor(rules, state, main), choices: {} };
    const ways = [];
    do {
      if (++this.plays > MOST_PLAYS) return undefined;
      this.seen = [];
      const to = this.standing(playStep(rules, state, move, this.resolver));
      if (combinations.chance) ways.push({ to, seen: this.seen, chance: combinations.chance });
    } while (combinations.advance());
    return ways;
  }

  /**
   * Everything that can come up, which may depend on a modifier or a choice.
   * @param {State} start
   */
  allSeen(start) {
    this.within(start, () => false, MOST_TURNS);
    const ways = [...this.standings.values()].flatMap((standing) => standing.ways ?? []);
    return [...new Set(ways.flatMap(({ seen }) => seen))];
  }

  /**
   * The list stops short if the turns can go too many ways to follow.
   * @param {State} start
   * @param {(seen: string) => boolean} isIt
   * @param {number} turns It goes on past these until the thing is nearly sure.
   */
  within(start, isIt, turns) {
    const within = [];
    let [present, happened] = [new Map([[this.standing(start), 1]]), 0];
    while (within.length < (happened < NEARLY_SURE ? MOST_TURNS : turns)) {
      /** @type {typeof present} */
      const next = new Map();
      for (const [standing, now] of present) {
        standing.ways ??= this.playOut(standing);
        if (!standing.ways) return within;
        for (const { to, seen, chance } of standing.ways) {
          if (seen.some(isIt)) happened += now * chance;
          else next.set(to, (next.get(to) ?? 0) + now * chance);
        }
      }
      within.push(happened);
      present = next;
    }
    return within;
  }
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {{action: string, turns: number, players: boolean}} asked
 * @returns {Prospect[]}
 */
export function prospects(rules, state, { action, turns, players }) {
  const counters = rules.counters
    .filter(({ title, section }) => title && section === "counters")
    .flatMap((counter) => {
      const ways = new Ways(rules, action, { counter: counter.name });
      // What each character has is followed for the first of them.
      const start = counter.personal ? { ...state, party: state.party.slice(0, 1) } : state;
      return endsOf(counter, start).map(([kind, end]) => {
        const within = ways.within(start, (value) => value === `${end}`, turns);
        return { title: counter.title, kind, within };
      });
    });
  const rolls = rollsIn([rules.eachWatch, rules.actions, rules.routines]);
  const hidden = rolls.filter(({ secret }) => players && secret).map(({ detail }) => detail.table);
  const tables = [...new Map(rolls.map((step) => [step.detail.table, step])).values()]
    .filter(({ detail }) => !hidden.includes(detail.table))
    .flatMap((step) => resultProspects(new Ways(rules, action, step.detail), step, state, turns));
  return [...counters, ...tables].filter(({ within }) => within.at(-1) !== 0);
}

/**
 * A store runs out and a clock fills. A counter that starts in between may do either.
 * @param {Counter} counter
 * @param {State} state
 */
function endsOf({ name, personal, least, most, start, isClock }, state) {
  const value = (personal ? state.party[0] : state).values[name];
  /** @type {["empty" | "full", number][]} */
  const ends = [];
  if (value !== least && !isClock && (start > least || most === null)) ends.push(["empty", least]);
  if (most !== null && value !== most && start < most) ends.push(["full", most]);
  return ends;
}

/**
 * A result that comes half the time or more is the quiet one, so the others are of interest.
 * @param {Ways} ways
 * @param {Step} step
 * @param {State} state
 * @param {number} turns
 * @returns {Prospect[]}
 */
function resultProspects(ways, step, state, turns) {
  const table = ways.rules.table.get(step.detail.table);
  if (!table) return [];
  const request = { ...step.detail, choices: {} };
  const outcomes = ways.resolver.outcomes(step, table, request, undefined, undefined);
  const names = ways.allSeen(state);
  const quiet = outcomes.findLast(({ chance }) => chance >= 0.5 - 1e-9)?.name;
  const others = names.filter((name) => name && name !== quiet);
  /** @type {(kind: Prospect["kind"], name: string) => Prospect} */
  const prospect = (kind, name) => {
    const isIt = (/** @type {string} */ seen) => !!seen && (seen === name) === (kind === "result");
    return { title: table.title, kind, name, within: ways.within(state, isIt, turns) };
  };
  return [
    ...(quiet && others.length > 1 ? [prospect("other", quiet)] : []),
    ...(others.length > MOST_RESULTS ? [] : others.map((name) => prospect("result", name))),
  ];
}

/**
 * The rolls in a part of the rules, but not those that follow from another roll's result.
 * @param {any} part
 * @returns {Step[]}
 */
function rollsIn(part) {
  if (!(part instanceof Object)) return [];
  return part.verb === "roll" ? [part] : Object.values(part).flatMap(rollsIn);
}
