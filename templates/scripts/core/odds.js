// Exact distributions, as whole numbers of ways. It follows dice/odds.py.

import { LIMITS } from "./built.js";

/** @import { Dice, Term } from "./dice.js" */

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
    for (const term of dice.terms) {
      const [number, , factor, keep, first, , , target] = term;
      const lowest = typeof target === "number" ? 0 : (Math.abs(keep) || number) * first;
      const sums = keep ? keptSums(number, faceWays(term), keep) : allSums(term);
      const joined = new Map();
      for (const [total, ways] of weights) {
        sums.forEach((more, value) =>
          addWays(joined, total + (value + lowest) * factor, ways * more),
        );
      }
      weights = joined;
    }
    /** Every total that can come up, ascending. */
    this.totals = [...weights.keys()].filter((total) => weights.get(total)).sort((a, b) => a - b);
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
 * Ways for one die to count as each value, lowest first.
 * @param {Term} term
 */
function faceWays([, sides, , , first, explodes, reroll, target]) {
  /** @type {bigint[]} */
  let ways = Array(sides).fill(1n);
  if (explodes) {
    ways = Array.from({ length: sides * (LIMITS.EXPLOSIONS + 1) }, (_, index) =>
      (index + 1) % sides
        ? BigInt(sides) ** BigInt(LIMITS.EXPLOSIONS - Math.floor(index / sides))
        : 0n,
    );
    ways[ways.length - 1] = 1n;
  }
  if (typeof reroll === "number") ways.fill(BigInt(sides + 1))[reroll - first] = 1n;
  if (typeof target !== "number") return ways;
  return [ways.slice(0, target - first), ways.slice(target - first)].map(sumOfWays);
}

/** @param {bigint[]} ways */
export function sumOfWays(ways) {
  return ways.reduce((sum, more) => sum + more, 0n);
}

/**
 * Ways to roll each sum, lowest first. Adding a fair die is a sliding window.
 * @param {Term} term
 */
function allSums(term) {
  const faces = faceWays(term);
  const isFair = faces.every((each) => each === 1n);
  let ways = [1n];
  for (let die = 0; die < term[0]; die++) {
    const before = ways;
    let sum = 0n;
    ways = Array.from({ length: before.length + faces.length - 1 }, (_, total) =>
      isFair
        ? (sum += (before[total] ?? 0n) - (before[total - faces.length] ?? 0n))
        : sumOfWays(before.map((count, part) => count * (faces[total - part] ?? 0n))),
    );
  }
  return ways;
}

/**
 * Deals faces from the highest down, until the kept dice all have one.
 * @param {number} number
 * @param {bigint[]} faces
 * @param {number} signedKeep
 */
function keptSums(number, faces, signedKeep) {
  const keep = Math.abs(signedKeep);
  if (signedKeep < 0) faces.reverse();
  /** @type {bigint[]} */
  const ways = Array(keep * (faces.length - 1) + 1).fill(0n);
  /** @type {Map<number, bigint>[]} */
  const dealt = Array.from({ length: keep }, () => new Map());
  dealt[0].set(0, 1n);
  let lower = sumOfWays(faces);
  for (let face = faces.length - 1; face >= 0; face--) {
    lower -= faces[face];
    for (let placed = keep - 1; placed >= 0; placed--) {
      const [left, needed] = [number - placed, keep - placed];
      const showing = [1n];
      let finishing = 0n;
      for (let n = 1; n <= left; n++) {
        showing[n] = (showing[n - 1] * faces[face] * BigInt(left - n + 1)) / BigInt(n);
        if (n >= needed) finishing += showing[n] * lower ** BigInt(left - n);
      }
      for (const [total, count] of dealt[placed]) {
        ways[total + needed * face] += count * finishing;
        for (let n = 1; n < needed; n++)
          addWays(dealt[placed + n], total + n * face, count * showing[n]);
      }
    }
  }
  return signedKeep > 0 ? ways : ways.reverse();
}
