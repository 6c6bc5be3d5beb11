// Reads a house table as it was typed or pasted, and says what is amiss in it.

import { parseDice } from "../core/dice.js";
import { oddsOf } from "../core/odds.js";
import { say } from "../core/strings.js";

/** @import { Dice } from "../core/dice.js" */
/** @typedef {{line: number, low: number, high: number, text: string}} HouseRow */

const OPEN_END = 1e15;
const MOST_LINES = 1000;
const MOST_TOTALS = 10_000;
const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100];
const RANGE =
  /^(\d{1,4})(?:\s*(?:[-‐‑‒–—−]+|to|\.\.)\s*(\d{1,4})|\s*(\+|or (?:more|higher))|\s+(or (?:less|lower)))?(?:\s*[:|]\s*|[.)](?!\d)\s*|\s+[-–—]\s+|\s+|$)(.*)$/i;

/**
 * @param {{text: string, dice: string, plain?: boolean}} typed
 * @returns {{rows: HouseRow[], dice: Dice | null, problems: string[]}}
 */
export function readHouseTable(typed) {
  /** @type {string[]} */
  const problems = [];
  const lines = typed.text
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((text, index) => ({
      line: index + 1,
      text: text
        .trim()
        .replace(/^\||\|$/g, "")
        .trim(),
    }))
    .filter(({ text }) => text && !/^[-:|\s]{3,}$/.test(text));
  if (lines.splice(MOST_LINES).length) problems.push(say("house.too_long", { count: MOST_LINES }));
  const dashed = lines.map(({ line, text }) => ({ line, text: withDash(text) }));
  const isRanged =
    !typed.plain && dashed.filter(({ text }) => RANGE.test(text)).length > lines.length / 2;
  const headings = isRanged
    ? lines.splice(
        0,
        dashed.findIndex(({ text }) => RANGE.test(text)),
      )
    : [];
  for (const { line } of headings) problems.push(say("house.heading", { line }));

  const named = usableDice(typed.dice);
  if (typed.dice.trim() && !named) problems.push(say("house.not_dice", { dice: typed.dice }));
  if (!lines.length) return { rows: [], dice: null, problems };
  const stated =
    named ?? headings.flatMap(({ text }) => text.split(/[\s|()]+/).map(usableDice)).find(Boolean);
  const rows = isRanged
    ? rangedRows(dashed.slice(headings.length), problems)
    : listedRows(lines, stated, problems);
  const dice = stated ?? /** @type {Dice} */ (parseDice(likelyDice(rows)));
  return { rows, dice, problems: [...coverage(rows, dice), ...problems] };
}

/**
 * `1, 2, 3 Rain` as `1-3 Rain`.
 * @param {string} text
 */
function withDash(text) {
  return text.replace(/^\d+(?:, ?\d+)+/, (list) => {
    const numbers = list.split(",").map(Number);
    return numbers.every((each, at) => each === numbers[0] + at)
      ? `${numbers[0]}-${numbers.at(-1)}`
      : list;
  });
}

/** @param {string} text */
function usableDice(text) {
  try {
    const dice = parseDice(text);
    const spread = dice?.terms.reduce((sum, [number, sides]) => sum + number * sides, 0) ?? 0;
    return spread <= MOST_TOTALS ? dice : null;
  } catch {
    return null;
  }
}

/**
 * @param {{line: number, text: string}[]} lines The first has a range.
 * @param {string[]} problems
 */
function rangedRows(lines, problems) {
  /** @type {HouseRow[]} */
  const rows = [];
  for (const { line, text } of lines) {
    const [, first, last = first, upward, downward, rest] = RANGE.exec(text) ?? [];
    if (!first) {
      rows[rows.length - 1].text = `${rows[rows.length - 1].text} ${text}`.trim();
      problems.push(say("house.joined", { line }));
      continue;
    }
    // After other numbers, 0 is a d10's ten and 00 is a d100's hundred.
    const face = (/** @type {string} */ digits, /** @type {boolean} */ isLate) =>
      Number(digits) || (isLate ? 10 ** digits.length : 0);
    const low = face(first, rows.length > 0);
    const high = face(last, low > 0);
    if (high < low) problems.push(say("house.backwards", { line }));
    rows.push({
      line,
      low: downward ? -OPEN_END : low,
      high: upward ? OPEN_END : high,
      text: rest,
    });
  }
  for (const { line, text } of rows) if (!text) problems.push(say("house.no_text", { line }));
  return rows;
}

/**
 * A row for each total, or an equal share of the totals where they divide evenly.
 * @param {{line: number, text: string}[]} lines
 * @param {Dice | null | undefined} dice
 * @param {string[]} problems
 */
function listedRows(lines, dice, problems) {
  const totals = dice ? oddsOf(dice).totals : lines.map((_, index) => index + 1);
  const share = totals.length % lines.length ? 1 : totals.length / lines.length;
  if (share * lines.length !== totals.length)
    problems.push(
      say("house.uneven", { dice: dice?.text, totals: totals.length, rows: lines.length }),
    );
  const total = (/** @type {number} */ at) =>
    totals[at] ?? totals[totals.length - 1] + at - totals.length + 1;
  return lines.map(({ line, text }, index) => ({
    line,
    low: total(index * share),
    high: total((index + 1) * share - 1),
    text: text.replace(/^[-*•]\s+/, ""),
  }));
}

/** @param {HouseRow[]} rows */
function likelyDice(rows) {
  const ends = rows.flatMap(({ low, high }) => [low, high]).filter((n) => Math.abs(n) < OPEN_END);
  const [least, most] = [Math.min(...ends), Math.max(1, ...ends)];
  const isOpenBelow = rows.some(({ low }) => low === -OPEN_END);
  if (!least) return `d${most + 1}-1`;
  if (least === 11 && most === 66) return "d66";
  if (!isOpenBelow && least > 1 && least < 5 && USUAL_DICE.includes(most / least))
    return `${least}d${most / least}`;
  if (rows.every(({ low, high }, index) => low === index + 1 && high === low)) return `d${most}`;
  const sides = USUAL_DICE.find((each) => each >= most && each <= most * 1.5) ?? most;
  return least === 2 && sides === 12 && !isOpenBelow ? "2d6" : `d${sides}`;
}

/**
 * @param {HouseRow[]} rows
 * @param {Dice} dice
 */
function coverage(rows, dice) {
  const { totals } = oddsOf(dice);
  /** @type {Map<number, HouseRow>} */
  const owners = new Map();
  const problems = [];
  for (const row of rows) {
    const own = totals.filter((total) => row.low <= total && total <= row.high);
    if (!own.length) problems.push(say("house.never", { line: row.line, dice: dice.text }));
    const earlier = own.map((total) => owners.get(total)).find(Boolean);
    if (earlier) {
      const both = own.filter((total) => owners.get(total) === earlier);
      problems.push(
        say("house.overlap", { first: earlier.line, second: row.line, totals: runsText(both) }),
      );
    }
    for (const total of own) if (!owners.has(total)) owners.set(total, row);
  }
  const gaps = totals.filter((total) => !owners.has(total));
  return gaps.length ? [say("house.gap", { totals: runsText(gaps) }), ...problems] : problems;
}

/**
 * `3, 7–9`
 * @param {number[]} totals
 */
function runsText(totals) {
  const lows = totals.filter((total, at) => totals[at - 1] !== total - 1);
  const highs = totals.filter((total, at) => totals[at + 1] !== total + 1);
  return lows.map((low, at) => rangeText({ low, high: highs[at] })).join(", ");
}

/** @param {{low: number, high: number}} range */
export function rangeText({ low, high }) {
  if (high >= OPEN_END) return `${low}+`;
  if (low <= -OPEN_END) return `≤${high}`;
  return low === high ? `${low}` : `${low}–${high}`;
}
