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
/** Smallest first, for a table whose last row is open. `import` tries the same. */
const OPEN_ENDED_DICE = ["d4", "d6", "d8", "2d6", "d10", "d12", "3d6", "d20", "d66", "d100"];
const RANGE =
  /^(\d{1,4})(?:\s*(?:[-‐‑‒–—−]+|to|\.\.)\s*(\d{1,4})|\s*(\+|(?:or|and) (?:more|higher|greater|above|over|up))|\s+((?:or|and) (?:less|lower|fewer|below|under)))?(?:\s*[:|;]\s*|[.)](?!\d)\s*|,(?!\s*\d)\s*|\s*[-–—]\s+|\s+|$)(.*)$/i;
const DASHED = /^(\d+)[-–—](?=\s)/;
const HEADING = /^[dDWk](?:\d+|%)(?:$|\P{L}+\p{Lu})|[([]\d*d\d+[)\]]:?$/u;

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
  const spelt = withPlainRanges(lines);
  const isRanged =
    !typed.plain && spelt.filter(({ text }) => RANGE.test(text)).length > lines.length / 2;
  const headings = lines.splice(
    0,
    isRanged ? spelt.findIndex(({ text }) => RANGE.test(text)) : Number(hasHeading(lines)),
  );
  for (const { line } of headings) problems.push(say("house.heading", { line }));

  const named = usableDice(typed.dice);
  if (typed.dice.trim() && !named) problems.push(say("house.not_dice", { dice: typed.dice }));
  if (!lines.length) return { rows: [], dice: null, problems };
  const stated = named ?? headings.map(({ text }) => diceIn(text)).find(Boolean);
  const rows = isRanged
    ? rangedRows(spelt.slice(headings.length), problems)
    : listedRows(lines, stated, problems);
  const dice = stated ?? /** @type {Dice} */ (parseDice(likelyDice(rows)));
  if (!stated && rows.some(({ high }) => high === OPEN_END))
    problems.push(say("house.guessed", { dice: dice.text }));
  const numbered = !isRanged && !typed.plain && rows.find(({ text }) => /^\W?\d+\b/.test(text));
  if (numbered) problems.push(say("house.number_as_text", { line: numbered.line }));
  if (isRanged && rows.length === 1 && /\s\d\S*\s/.test(rows[0].text))
    problems.push(say("house.one_row"));
  return { rows, dice, problems: [...coverage(rows, dice), ...problems] };
}

/**
 * Respells the range that starts each line as RANGE reads it: `≤3` as `3 or less`, `1, 2` as `1-2`.
 * @param {{line: number, text: string}[]} lines
 */
function withPlainRanges(lines) {
  // A dash after one row's number means "or less". After several, it is punctuation.
  const dashMeansLess = lines.filter(({ text }) => DASHED.test(text)).length === 1;
  /** @param {string} text */
  const respelt = (text) =>
    text
      .replace(/^(?:\*\*([^*]+)\*\*|\(([^)]+)\))/, "$1$2")
      .replace(/^([\d–+-]+[,;\t])\s*"(.*)"$/, (_, range, cell) => range + cell.replaceAll('""', '"'))
      .replace(/^(?:≤|<=|(<)) ?(\d+)/, (_, below, n) => `${below ? n - 1 : n} or less`)
      .replace(/^(?:≥|>=|(>)) ?(\d+)/, (_, above, n) => `${Number(n) + (above ? 1 : 0)}+`)
      .replace(DASHED, dashMeansLess ? "$1 or less" : "$&")
      .replace(/^\d+(?:, ?\d+)+/, (list) => {
        const numbers = list.split(",").map(Number);
        const isRun = numbers.every((each, at) => each === numbers[0] + at);
        return isRun ? `${numbers[0]}-${numbers.at(-1)}` : list;
      });
  return lines.map(({ line, text }) => ({
    line,
    text: RANGE.test(respelt(text)) ? respelt(text) : text,
  }));
}

/**
 * Whether a list without ranges starts with a heading, such as `d4 Weather`. `2d6 wolves` is a row.
 * @param {{text: string}[]} lines
 */
function hasHeading([first, ...rest]) {
  const dice = rest.length > 0 && diceIn(first.text);
  return Boolean(dice && (HEADING.test(first.text) || oddsOf(dice).totals.length === rest.length));
}

/** @param {string} heading */
function diceIn(heading) {
  const words = heading.split(/[\s|()[\],;:*]+/).map((word) => word.replace(/^(\d*)[Wk]/, "$1d"));
  return words.map(usableDice).find((dice) => dice?.terms.length);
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
  const suits = (/** @type {string} */ text) => {
    const dice = /** @type {Dice} */ (parseDice(text));
    return !coverage(rows, dice).length && oddsOf(dice).totals[0] <= least;
  };
  const open = rows.some(({ high }) => high === OPEN_END) && OPEN_ENDED_DICE.find(suits);
  if (open) return open;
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
