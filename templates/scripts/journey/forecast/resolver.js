// The forecast's dice: each roll becomes a few outcomes with their chances, and no words.

import { oddsOf } from "../../core/odds.js";
import { Roller } from "../../core/roll/roller.js";
import { SeededRandom } from "../../core/seeded-random.js";
import { cellText, findName, spreadOf, THROW_AGAIN, usualModifier } from "../../core/table.js";
import { firstDice } from "../engine/attempt.js";

/** @import { Dice } from "../../core/dice.js" */
/** @import { RollRequest, RollResult } from "../../core/roll/result.js" */
/** @import { TableData } from "../../core/table.js" */
/** @import { Question, Resolver } from "../engine/procedure.js" */
/** @import { Rules, Step } from "../engine/rules.js" */

/** @typedef {{chance: number, name: string, total: number, dice?: Dice, hex?: number}} PossibleRoll */

/** @implements {Resolver} */
export class ForecastResolver {
  /**
   * @param {Rules} rules
   * @param {<T extends {chance: number}>(outcomes: T[]) => T} pick Decides which outcome is taken.
   */
  constructor(rules, pick) {
    this.rules = rules;
    this.pick = pick;
    /** @type {Map<Step, Map<string, PossibleRoll[]>>} */
    this.known = new Map();
    /** @type {Map<Dice, {total: number, chance: number}[]>} */
    this.totals = new Map();
    /** What each of the counters that the forecast reports has gained or, if it runs down, lost. */
    this.gains = rules.forecast.expect.map(() => 0);
    /** The names that make a difference. Any other usage die is not rolled. */
    this.followed = rules.forecast.decisive;
    /** @type {string | undefined} A table whose results are all told apart. */
    this.watched = undefined;
  }

  /** @param {Question} question */
  ask({ assumed }) {
    return assumed;
  }

  /** @type {NonNullable<Resolver["counted"]>} */
  counted(name, by) {
    const { expect } = this.rules.forecast;
    const index = expect.findIndex(([counter]) => counter === name);
    if (index >= 0) this.gains[index] += Math.max(0, by * expect[index][2]);
  }

  /** @param {Dice} dice */
  total(dice) {
    const outcome = (/** @type {number} */ total) => ({
      total,
      chance: chanceOf(dice, total, total),
    });
    const outcomes = this.totals.get(dice) ?? oddsOf(dice).totals.map(outcome);
    this.totals.set(dice, outcomes);
    return this.pick(outcomes).total;
  }

  /** @type {Resolver["stepsDown"]} */
  stepsDown({ counter, dice, downOn }) {
    if (!this.followed.includes(counter.name)) return false;
    const chance = chanceOf(dice, 1, downOn);
    return this.pick([
      { chance, isDown: true },
      { chance: 1 - chance, isDown: false },
    ]).isDown;
  }

  /** @type {Resolver["roll"]} */
  roll(step, request, state) {
    const table = /** @type {TableData} */ (this.rules.table.get(step.detail.table));
    const foretold = state.foretold[table.id];
    const from = table.flower ? state.streaks[table.id] : undefined;
    const key = `${request.modifier} ${foretold} ${from} ${Object.values(request.choices ?? {})}`;
    const known = this.known.get(step) ?? new Map();
    if (!known.has(key))
      this.known.set(step, known.set(key, this.outcomes(step, table, request, foretold, from)));
    const outcome = this.pick(/** @type {PossibleRoll[]} */ (known.get(key)));
    let { name } = outcome;
    if (outcome.hex) state.streaks[table.id] = outcome.hex;
    if (table.streak) {
      const { result, times, becomes } = table.streak;
      const run = findName(name, [result]) ? 0 : (state.streaks[table.id] ?? 0) + 1;
      state.streaks[table.id] = Math.min(run, times - 1);
      if (run >= times) name = cellText(becomes);
    }
    return {
      name,
      total: outcome.total,
      rolled: () => (outcome.dice ? this.total(outcome.dice) : 0),
    };
  }

  /**
   * Rows that the procedure cannot tell apart are one outcome.
   * @param {Step} step
   * @param {TableData} table
   * @param {RollRequest} request
   * @param {number | undefined} foretold
   * @param {number | undefined} from The hex that a flower's marker is in.
   */
  outcomes(step, table, request, foretold, from) {
    const isKept =
      step.verb === "foretell" ||
      table.id === this.watched ||
      this.rules.readings.some((each) => each.table === table.id);
    const branching = [...step.branches.map(({ name }) => name), table.streak?.result ?? ""];
    /** @type {Map<string, PossibleRoll>} */
    const outcomes = new Map();
    for (const [total, chance] of this.rowChances(table, request, foretold)) {
      const roller = new Roller(this.rules.table, new SeededRandom(""));
      if (from) roller.memory.runs.set(table.id, from);
      /** @type {RollResult} */
      const result =
        total === null ? { request, parts: [] } : roller.roll(request, [{ total, faces: [] }]);
      const name = isKept || findName(result.name, branching) >= 0 ? (result.name ?? "") : "";
      const dice = name ? firstDice(result)?.request.dice : undefined;
      const hex = table.flower && result.total;
      const key = `${name}\n${dice?.text}\n${hex}`;
      outcomes.set(key, {
        name,
        dice,
        hex,
        total: total ?? 0,
        chance: chance + (outcomes.get(key)?.chance ?? 0),
      });
    }
    return [...outcomes.values()];
  }

  /**
   * A total that leads to each row, with that row's chance; null for no result.
   * @param {TableData} table
   * @param {RollRequest} request
   * @param {number | undefined} foretold
   * @returns {[total: number | null, chance: number][]}
   */
  rowChances(table, { variant, modifier = usualModifier(table) }, foretold) {
    if (foretold !== undefined || !table.spreads.length) return [[foretold ?? 0, 1]];
    const { dice, spans } = spreadOf(table, variant);
    if (table.flower)
      return table.flower.moves.map(([low, high]) => [low, chanceOf(dice, low, high)]);
    /** @type {[number | null, number][]} */
    const rowChances = [];
    let [again, rest] = [0, 1];
    for (const [low, high, row] of spans) {
      const chance = chanceOf(dice, low - modifier, high - modifier);
      rest -= chance;
      if (row === THROW_AGAIN) again += chance;
      else if (chance) rowChances.push([oddsOf(dice).nth(low - modifier, 0n), chance]);
    }
    if (rest > 1e-12) rowChances.push([null, rest]);
    return rowChances.length
      ? rowChances.map(([total, chance]) => [total, chance / (1 - again)])
      : [[null, 1]];
  }
}

/**
 * @param {Dice} dice
 * @param {number} low
 * @param {number} high
 */
function chanceOf(dice, low, high) {
  const odds = oddsOf(dice);
  const scale = 10n ** 15n;
  return Number((odds.between(low, high) * scale) / odds.between(-Infinity, Infinity)) / 1e15;
}
