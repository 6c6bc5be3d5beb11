// The parts of a sheet as web/data/sheet.py hands them over, and how the browser repeats them.

import { copyOf } from "../common/elements.js";
import { element, findAll } from "../core/dom.js";

/** @import { RulesData } from "../journey/logic/rules.js" */
/** @import { Preroller, RolledLine } from "./rolls.js" */

/**
 * With `sameDie`, it reads the die of its column's first roll.
 * @typedef {{label: string, table: string, column: string, variant: string, sameDie: boolean}} SheetRoll
 */
/**
 * @typedef {object} SheetData
 * @property {RulesData} rules Its tables are those that the sheet rolls.
 * @property {SheetRoll[][]} rolls For each rolled column: its roll, then those of a Night Watch.
 * @property {string[]} seasons
 * @property {string} seasonChoice The tables' name for that choice.
 * @property {number} party
 * @property {number} days
 * @property {number} prerolledDays
 * @property {string[]} tracks
 * @property {number} mostParty
 * @property {number} mostDays
 * @property {number} narrowestUpright
 * @property {{width: number, blank: string, prerolled: string}[]} layouts Widest first.
 * @property {string} styles
 */

/**
 * Writes in a field's place, where long text can take more lines.
 * @param {Element | undefined} field
 * @param {...(Node | string)} text
 */
export function writeIn(field, ...text) {
  if (text.some(Boolean)) field?.replaceWith(element("div", { class: "written" }, ...text));
}

/**
 * Takes the sample day out of a page's log. Gives a function that makes any day from it.
 * @param {Element} page
 */
export function takeDay(page) {
  const [sample] = findAll(".log tbody:not(.worked)", page);
  sample.remove();
  return (/** @type {number} */ number) => {
    const day = copyOf(sample);
    findAll(".day", day)[0].textContent = `${number}`;
    return day;
  };
}

/**
 * A day's cells stand in the order of play, so they are rolled as they come.
 * @param {HTMLElement} day
 * @param {SheetRoll[][]} rolls
 * @param {Preroller} preroller
 */
export function rollDay(day, rolls, preroller) {
  for (const { dataset, parentElement } of findAll("[data-rolls]", day)) {
    const sample = /** @type {HTMLElement} */ (parentElement);
    const meaning = /** @type {HTMLElement} */ (sample.nextElementSibling);
    for (const line of preroller.fill(rolls[Number(dataset.rolls)], "night" in dataset)) {
      sample.before(lineFrom(sample, line));
      if (line.meaning)
        sample.before(Object.assign(copyOf(meaning), { textContent: line.meaning }));
    }
    sample.remove();
    meaning.remove();
  }
}

/**
 * @param {HTMLElement} sample
 * @param {RolledLine} line
 */
function lineFrom(sample, { total, label, text }) {
  const line = copyOf(sample);
  for (const [selector, words] of [
    [".die", `${total ?? ""}`],
    [".label", label ? `${label}: ` : ""],
  ]) {
    for (const part of findAll(selector, line)) {
      if (words) part.textContent = words;
      else part.remove();
    }
  }
  findAll("[data-rolls]", line)[0].replaceWith(...text);
  return line;
}

/**
 * Gives each character a card of every kind, flowing round the clock.
 * @param {Element} page
 * @param {string[]} names
 */
export function dealCards(page, names) {
  const [table] = findAll(".cut-outs", page);
  const clock = /** @type {HTMLTableCellElement} */ (findAll(".clock", table)[0]);
  const across = findAll("col", table).length;
  const cards = findAll(".card", table).flatMap((sample, kind) =>
    names.map((name) => {
      const card = copyOf(sample);
      if (!kind) writeIn(findAll("input", card)[0], name);
      return card;
    }),
  );
  const row = (/** @type {number} */ count) => element("tr", {}, ...cards.splice(0, count));
  const beside = Array.from({ length: clock.rowSpan }, () => row(across - clock.colSpan));
  beside[0].prepend(clock);
  for (const body of findAll("tbody", table)) body.remove();
  // A page may break between groups of rows.
  table.append(element("tbody", {}, ...beside));
  while (cards.length) table.append(element("tbody", {}, row(across)));
}
