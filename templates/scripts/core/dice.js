// From `4d6kh3+2` to terms, as dice/notation.py reads it.

import { LIMITS } from "./built.js";
import { say } from "./strings.js";

/**
 * Some equal dice. `factor` holds sign and multiplier; `keep` is negative for the lowest.
 * @typedef {[number: number, sides: number, factor: number, keep: number, first: number]} Term
 */
/** @typedef {{text: string, terms: Term[], constant: number}} Dice */

/** Something that the Warden asked for and cannot have. Its message is for them to read. */
export class Refusal extends Error {}

const DICE_TERM =
  /\s*([+-]?)\s*(?:(\d*)d(\d+|%)(?:k([hl])(\d*))?|(\d+))(?:\s*[x×*]\s*(\d+(?:,\d{3})*))?/gy;

/**
 * Null if the text is not dice notation. Dice past the limits throw a Refusal.
 * @param {string} text
 * @returns {Dice | null}
 */
export function parseDice(text) {
  const source = text.toLowerCase().replace(/[−–]/g, "-").trim();
  /** @type {Dice} */
  const dice = { text: text.trim(), terms: [], constant: 0 };
  let read = 0;
  for (const [all, sign, count, faces, end, kept, plain, times] of source.matchAll(DICE_TERM)) {
    if (read && !sign) return null;
    read += all.length;
    const factor = Number(sign + (times ?? "1").replaceAll(",", ""));
    if (plain) {
      dice.constant += Number(plain) * factor;
      continue;
    }
    const number = Number(count || 1);
    const sides = faces === "%" ? 100 : Number(faces);
    const keep = end ? Number(kept || 1) : 0;
    if (!(number && sides && factor) || (end && (keep < 1 || keep > number))) return null;
    if (faces === "66" || faces === "666") {
      if (keep) return null;
      for (const place of [100, 10, 1].slice(-faces.length)) {
        dice.terms.push([number, 6, factor * place, 0, 1]);
      }
    } else {
      dice.terms.push([number, sides, factor, keep === number ? 0 : end === "l" ? -keep : keep, 1]);
    }
  }
  if (read < source.length || !dice.terms.length) return null;
  if (isTooLarge(dice)) throw new Refusal(say("roller.too_large", LIMITS));
  return dice;
}

/** @param {Dice} dice */
function isTooLarge({ terms, constant }) {
  let [count, largest, steps, totals, width] = [0, Math.abs(constant), 0, 1, 1];
  for (const [number, sides, factor, keep] of terms) {
    if (sides > LIMITS.SIDES) return true;
    const kept = Math.abs(keep) || number;
    const own = kept * (sides - 1) + 1;
    count += number;
    largest += number * sides * Math.abs(factor);
    steps += totals * own;
    steps += keep
      ? 4 * number * kept * sides + Math.floor(((kept - 1) ** 3 * sides ** 2) / 2)
      : number ** 2 * sides;
    width += (own - 1) * Math.abs(factor);
    totals = Math.min(totals * own, width);
  }
  return !(count <= LIMITS.DICE && largest < 10 ** LIMITS.DIGITS && steps <= LIMITS.ODDS_STEPS);
}

/**
 * What the dice come to when they show these faces, one for each die.
 * @param {Dice} dice
 * @param {number[]} faces
 */
export function totalOf(dice, faces) {
  let [total, next] = [dice.constant, 0];
  for (const [number, , factor, keep] of dice.terms) {
    let kept = faces.slice(next, (next += number));
    if (keep) kept = kept.sort((a, b) => (b - a) * keep).slice(0, Math.abs(keep));
    for (const face of kept) total += face * factor;
  }
  return total;
}
