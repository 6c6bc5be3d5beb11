// What a generator's result writes on a sheet. roll/sheet_values.py does the same.

import { resultText, rollsIn } from "../core/roll/result.js";
import { say } from "../core/strings.js";

/** @import { Values } from "../backup/things/sheets.js" */
/** @import { RollResult } from "../core/roll/result.js" */
/** @import { SheetForm } from "./form.js" */

/** @typedef {{key: string, kind: string, field: string, hasMax: boolean}} FilledPart */

/**
 * @param {FilledPart[]} parts
 * @param {RollResult} result
 * @param {SheetForm} form
 * @returns {Values}
 */
export function rolledValues(parts, result, form) {
  const rolled = rollsIn(result)
    .filter(({ row }) => typeof row === "number")
    .map(resultText);
  const entries = parts.flatMap(({ key, kind, field, hasMax }) => {
    const text = result.fields?.find(({ label }) => label === field)?.text;
    if (!text) return [];
    const ticks = form.boxesOf(key);
    const ticked = (/** @type {number} */ count) => ticks.slice(0, count).map((box) => [box, "x"]);
    if (kind === "slots" || kind === "grid") {
      // The last row takes what there are no rows for.
      const [items, last] = [listItems(text, rolled), form.rowsOf(key) - 1];
      const rows = [...items.slice(0, last), items.slice(last).join(", ")];
      return rows.map((item, index) => [`${key}/${index + 1}`, item]);
    }
    if (kind === "clock" && /^\d+$/.test(text)) return ticked(Number(text));
    const step = ticks.indexOf(`${key}/${text.toLowerCase().replace(/^1/, "")}`);
    if (kind === "usage" && step >= 0) return ticked(step);
    return (hasMax ? [key, `${key}/max`] : [key]).map((each) => [each, text]);
  });
  return Object.fromEntries(entries);
}

/**
 * A list, divided at its commas. What one row gave stays whole, and so do brackets.
 * @param {string} text
 * @param {string[]} rolled
 */
function listItems(text, rolled) {
  if (text === say("list.none")) return [];
  const within = rolled.filter((each) => each && each !== text && text.includes(each));
  const whole = within.sort((a, b) => b.length - a.length).map(literal).join("|") || "(?!)";
  const last = literal(say("list.and", { a: "", b: "" }));
  const gaps = `[,;]?${last}(?=${whole})|[,;] |\n`;
  return text
    .replace(new RegExp(`(?:${whole}|\\([^()]*\\))|(${gaps})`, "g"), (all, gap) => (gap ? "\0" : all))
    .split("\0")
    .map((item) => item.trim())
    .filter(Boolean);
}

/** @param {string} text */
function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
