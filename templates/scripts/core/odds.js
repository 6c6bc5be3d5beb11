// Exact distributions, as whole numbers of ways. It follows dice/odds.py.

/** @import { Dice } from "./dice.js" */

/** @type {Map<string, Odds>} */
const knownOdds = new Map();

/** @param {Dice} dice */
export function oddsOf(dice) {
  const key = `${dice.terms};${dice.constant}`;
  const odds = knownOdds.get(key) ?? new Odds(dice);
  knownOdds.set(key, odds);
  return odds;
}

export class Odds {
  /** @param {Dice} dice */
  constructor(dice) {
    let weights = new Map([[dice.constant, 1n]]);
    for (const [number, sides, factor, keep, first] of dice.terms) {
      const lowest = (Math.abs(keep) || number) * first;
      const sums = keep ? keptSums(number, sides, keep) : plainSums(number, sides);
      const joined = new Map();
      for (const [total, ways] of weights) {
        sums.forEach((more, value) =>
          addWays(joined, total + (value + lowest) * factor, ways * more),
        );
      }
      weights = joined;
    }
    /** Every total that can come up, ascending. */
    this.totals = [...weights.keys()].sort((a, b) => a - b);
    /** All the ways that the dice can fall. */
    this.ways = 0n;
    /** `below[i]` ways give less than `totals[i]`. */
    this.below = [0n, ...this.totals.map((total) => (this.ways += weights.get(total) ?? 0n))];
  }

  /**
   * The ways to roll from `low` to `high`.
   * @param {number} low
   * @param {number} high
   */
  between(low, high) {
    return this.under(high + 1) - this.under(low);
  }

  /** @param {number} limit */
  under(limit) {
    return this.below[countWhile(this.totals, (total) => total < limit)];
  }

  /**
   * The total of way number `index`, counting up from the total `low`.
   * @param {number} low
   * @param {bigint} index
   */
  nth(low, index) {
    const way = this.under(low) + index;
    return this.totals[countWhile(this.below, (ways) => ways <= way) - 1];
  }
}

/**
 * How many leading items of a sorted list pass the test, by bisection.
 * @template T
 * @param {T[]} sorted
 * @param {(item: T) => boolean} test
 */
export function countWhile(sorted, test) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {Map<number, bigint>} weights
 * @param {number} key
 * @param {bigint} ways
 */
function addWays(weights, key, ways) {
  weights.set(key, (weights.get(key) ?? 0n) + ways);
}

/**
 * Ways to roll each sum, lowest first. Adding a die is a sliding window.
 * @param {number} number
 * @param {number} sides
 */
function plainSums(number, sides) {
  let ways = [1n];
  for (let die = 0; die < number; die++) {
    const before = ways;
    let sum = 0n;
    ways = Array.from(
      { length: before.length + sides - 1 },
      (_, index) => (sum += (before[index] ?? 0n) - (before[index - sides] ?? 0n)),
    );
  }
  return ways;
}

/**
 * Deals faces from the highest down, until the kept dice all have one.
 * @param {number} number
 * @param {number} sides
 * @param {number} signedKeep
 */
function keptSums(number, sides, signedKeep) {
  const keep = Math.abs(signedKeep);
  /** @type {bigint[]} */
  const ways = Array(keep * (sides - 1) + 1).fill(0n);
  /** @type {Map<number, bigint>[]} */
  const dealt = Array.from({ length: keep }, () => new Map());
  dealt[0].set(0, 1n);
  for (let face = sides - 1; face >= 0; face--) {
    for (let placed = keep - 1; placed >= 0; placed--) {
      const [left, needed] = [number - placed, keep - placed];
      const picks = [1n];
      let finishing = 0n;
      for (let n = 1; n <= left; n++) {
        picks[n] = (picks[n - 1] * BigInt(left - n + 1)) / BigInt(n);
        if (n >= needed) finishing += picks[n] * BigInt(face) ** BigInt(left - n);
      }
      for (const [total, count] of dealt[placed]) {
        ways[total + needed * face] += count * finishing;
        for (let n = 1; n < needed; n++)
          addWays(dealt[placed + n], total + n * face, count * picks[n]);
      }
    }
  }
  return signedKeep > 0 ? ways : ways.reverse();
}
