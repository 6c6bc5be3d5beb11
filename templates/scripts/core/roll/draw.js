// Draws a row or a card from those that are left. roll/draw.py does the same.

import { oddsOf, sumOfWays } from "../odds.js";
import { rowAt, THROW_AGAIN } from "../table.js";

/** @import { DiceSource, Throw } from "../seeded-random.js" */
/** @import { Spread } from "../table.js" */

const THROWS_BEFORE_COUNTING = 32;

/**
 * Throws for a row that is not passed over. Null if none is left.
 * @param {Spread} spread
 * @param {DiceSource} source
 * @param {number} modifier
 * @param {(row: number) => unknown} isPassedOver
 * @param {Throw} [given] Stands in for the first throw.
 * @returns {Throw & {row: number | null} | null}
 */
export function drawRow(spread, source, modifier, isPassedOver, given) {
  const isOpen = (/** @type {number | null} */ row) =>
    row === null || (row !== THROW_AGAIN && !isPassedOver(row));
  for (let count = 0; count < THROWS_BEFORE_COUNTING; count++) {
    const { total, faces } = (!count && given) || source.throw(spread.dice);
    const row = rowAt(spread, total + modifier);
    if (isOpen(row)) return { total: total + modifier, faces, row };
  }
  // The same odds as throwing on and on, when what is left is too rare to wait for.
  const odds = oddsOf(spread.dice);
  const rest = spread.spans.filter(([, , row]) => isOpen(row));
  const ways = rest.map(([low, high]) => odds.between(low - modifier, high - modifier));
  const whole = sumOfWays(ways);
  let way = whole && source.below(whole);
  for (const [index, [low, , row]] of rest.entries()) {
    if (way < ways[index])
      return { total: odds.nth(low - modifier, way) + modifier, faces: [], row };
    way -= ways[index];
  }
  return null;
}

/**
 * Draws one of the cards that are left. Null if there is none.
 * @param {Spread} spread
 * @param {DiceSource} source
 * @param {(card: number, row: number | null) => unknown} isLeft
 * @param {Throw} [given] A card drawn by hand, which counts even if it was drawn before.
 * @returns {Throw & {row: number | null} | null}
 */
export function drawCard(spread, source, isLeft, given) {
  const left = oddsOf(spread.dice).totals.filter((card) => isLeft(card, rowAt(spread, card)));
  const total = given?.total ?? (left.length && left[Number(source.below(BigInt(left.length)))]);
  return total ? { total, faces: [], row: rowAt(spread, total) } : null;
}
