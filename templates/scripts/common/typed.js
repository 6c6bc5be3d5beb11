// Dice that the Warden threw by hand.

import { highestFace, Refusal, totalOf } from "../core/dice.js";
import { oddsOf } from "../core/odds.js";
import { say } from "../core/strings.js";

/** @import { Dice, Term } from "../core/dice.js" */
/** @import { Throw } from "../core/seeded-random.js" */

/**
 * Reads a total ("43", "00"), or one number for each die ("3 4", "3+4-2").
 * Refuses what cannot come up.
 * @param {string} text
 * @param {Dice} dice
 * @returns {Throw}
 */
export function typedThrow(text, dice) {
  const odds = oddsOf(dice);
  const singles = dice.terms.flatMap((term) => Array(term[0]).fill(term));
  const words = fateFaces(text, singles) ?? typedNumbers(text);
  const faces = words.map((word, index) => {
    const [, sides, factor, , first] = singles[index] ?? [];
    // The minus of a die that is taken away is no part of its face.
    if (words.length > 1 && factor < 0 && first > 0) word = word.replace("-", "");
    // A d10 or a d100 shows its highest face as zeros.
    const isTop = words.length >= singles.length && first && (sides === 10 || sides === 100);
    return /^-?\d+$/.test(word) ? Number(word) || (isTop ? sides : 0) : NaN;
  });
  const endsInConstant = dice.constant !== 0 && faces.at(-1) === dice.constant;
  const dieByDie =
    eachDie(faces, singles) ?? (endsInConstant ? eachDie(faces.slice(0, -1), singles) : undefined);
  if (faces.length === 1) {
    // One die with something added, such as d10+2: zeros are a total here, not a face.
    const total = singles.length === 1 && dice.constant ? Number(words[0]) : faces[0];
    if (Number.isInteger(total) && odds.between(total, total)) return { total, faces: [] };
  } else if (dieByDie) {
    return { total: totalOf(dice, dieByDie), faces: dieByDie };
  }
  const [low, high] = [odds.totals[0], odds.totals[odds.totals.length - 1]];
  const hasHoles = high - low >= odds.totals.length;
  const values = { typed: text.trim().slice(0, 40), dice: dice.text, low, high };
  throw new Refusal(say(hasHoles ? "roller.impossible" : "roller.out_of_range", values));
}

/**
 * `+ − 0 +`, with or without spaces. A phone may turn two hyphens into a long dash.
 * @param {string} text
 * @param {Term[]} singles
 */
function fateFaces(text, singles) {
  const signs = text.replace(/[\s,]/g, "").replaceAll("—", "--");
  const isFate = signs.length === singles.length && singles.every(([, , , , first]) => first < 0);
  if (!(isFate && /^[-−–+0]+$/.test(signs))) return undefined;
  return [...signs].map((sign) => (sign === "0" ? "0" : sign === "+" ? "1" : "-1"));
}

/**
 * What each die came to, or nothing if these are not its faces. An exploded die is its sum, or
 * its throws in a row.
 * @param {number[]} faces
 * @param {Term[]} singles
 */
function eachDie(faces, singles) {
  const left = [...faces];
  const sums = singles.map((term) => {
    const [, sides, , , first, explodes] = term;
    let sum = left.shift() ?? NaN;
    while (explodes && sum % sides === 0)
      sum += sum > 0 && left[0] > 0 ? Number(left.shift()) : NaN;
    return sum >= first && sum <= highestFace(term) ? sum : NaN;
  });
  return left.length || sums.some(Number.isNaN) ? undefined : sums;
}

/** @param {string} text */
export function typedNumbers(text) {
  return text
    .normalize("NFKC")
    .replace(/[-−–]\s*/g, " -")
    .split(/[\s,;+]+/)
    .filter(Boolean);
}
