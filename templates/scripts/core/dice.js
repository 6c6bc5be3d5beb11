// From `4d6kh3+2` to terms, as dice/notation.py reads it.

import { LIMITS } from "./built.js";
import { say } from "./strings.js";

/**
 * Some equal dice. `factor` holds sign and multiplier; `keep` is negative for the lowest.
 * @typedef {[number: number, sides: number, factor: number, keep: number, first: number,
 *   explodes?: boolean, reroll?: number | null, target?: number | null]} Term
 */
/**
 * A deck is one die, whose sides are its `cards`.
 * @typedef {{text: string, terms: Term[], constant: number, cards?: string[]}} Dice
 */

/** Something that the Warden asked for and cannot have. Its message is for them to read. */
export class Refusal extends Error {}

const DICE_TERM =
  /\s*([+-]?)\s*(?:(\d*)d(\d+|%|f)(?:(!)|r(\d+))?(?:([kd][hl])(\d*))?(?:\s*(?:>=|≥)\s*(\d+))?|(\d+))(?:\s*[x×*]\s*(\d+(?:,\d{3})*))?/gy;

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
  for (const [all, sign, ...groups] of source.matchAll(DICE_TERM)) {
    if (read && !sign) return null;
    read += all.length;
    const [plain, times = "1"] = groups.slice(-2);
    const factor = Number(sign + times.replaceAll(",", ""));
    const terms = plain ? [] : termsOf(groups, factor);
    if (!terms) return null;
    dice.constant += Number(plain ?? 0) * factor;
    dice.terms.push(...terms);
  }
  if (read < source.length || !dice.terms.length) return null;
  if (isTooLarge(dice)) throw new Refusal(say("roller.too_large", LIMITS));
  return dice;
}

/**
 * @param {string[]} groups Those of DICE_TERM, after the sign.
 * @param {number} factor
 * @returns {Term[] | null}
 */
function termsOf([count, faces, explodes, rerolled, which, chosen, counted], factor) {
  const number = Number(count || 1);
  const sides = { "%": 100, f: 3 }[faces] ?? Number(faces);
  const first = faces === "f" ? -1 : 1;
  const [reroll, target] = [rerolled, counted].map((each) => (each ? Number(each) : null));
  const isPlain = !(explodes || rerolled || counted);
  // Dropping the lowest is keeping the highest.
  const named = Number(chosen || 1);
  const kept = which ? (which[0] === "d" ? number - named : named) : number;
  if (!(number && sides && factor && named) || kept < 1 || kept > number) return null;
  if (faces === "66" || faces === "666") {
    if (which || !isPlain) return null;
    return [100, 10, 1].slice(-faces.length).map((place) => [number, 6, factor * place, 0, 1]);
  }
  const keep = kept === number ? 0 : which === "kl" || which === "dh" ? -kept : kept;
  const isOnDie = (/** @type {number} */ face) => face >= first && face < first + sides;
  if (explodes && (first !== 1 || sides === 1 || counted)) return null;
  if (reroll !== null && !isOnDie(reroll)) return null;
  if (target !== null && !(isOnDie(target) && target > first)) return null;
  if (isPlain) return [[number, sides, factor, keep, first]];
  return [[number, sides, factor, keep, first, Boolean(explodes), reroll, target]];
}

/**
 * The most that one die can come to.
 * @param {Term} term
 */
export function highestFace([, sides, , , first, explodes]) {
  return (first + sides - 1) * (explodes ? LIMITS.EXPLOSIONS + 1 : 1);
}

/** @param {Dice} dice */
function isTooLarge({ terms, constant }) {
  let [count, largest, steps, totals, width] = [0, Math.abs(constant), 0, 1, 1];
  for (const term of terms) {
    const [number, faces, factor, keep, , explodes, reroll, target] = term;
    if (faces > LIMITS.SIDES) return true;
    const sides = Math.max(faces, highestFace(term));
    const isUneven = (explodes || typeof reroll === "number") && !target;
    const kept = Math.abs(keep) || number;
    const own = kept * (sides - 1) + 1;
    count += number;
    largest += number * sides * Math.abs(factor);
    steps += totals * own;
    steps += keep
      ? 4 * number * kept * sides + Math.floor(((kept - 1) ** 3 * sides ** 2) / 2)
      : number ** 2 * sides * (isUneven ? Math.floor(sides / 2) : 1);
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
  for (const [number, , factor, keep, , , , target] of dice.terms) {
    let kept = faces.slice(next, (next += number));
    if (keep) kept = kept.sort((a, b) => (b - a) * keep).slice(0, Math.abs(keep));
    for (const face of kept)
      total += (typeof target === "number" ? Number(face >= target) : face) * factor;
  }
  return total;
}
