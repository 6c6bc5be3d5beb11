// The parts of a sheet as web/data/sheet.py hands them over, and how the browser repeats them.

import { copyOf } from "../common/elements.js";
import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { holds } from "../journey/engine/state.js";

/** @import { RollRequest } from "../core/roll/result.js" */
/** @import { Rules, RulesData, Step } from "../journey/engine/rules.js" */
/** @import { State } from "../journey/engine/state.js" */
/** @import { Preroller, RolledLine } from "./rolls.js" */

/**
 * @typedef {object} SheetRoll
 * @property {string} label
 * @property {string} table
 * @property {string} column
 * @property {string} variant
 * @property {boolean} sameDie Whether it reads the die of its column's first roll.
 * @property {Record<string, RollRequest[]>} legend What each line of its legend says to roll.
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
 * @param {(watch: number) => string[]} rolledAfter The tables that the procedure rolls after a Watch.
 */
export function rollDay(day, rolls, preroller, rolledAfter) {
  const rows = [...day.children].map((row) => findAll("[data-rolls]", row));
  const rollsOf = (/** @type {HTMLElement} */ cell) => rolls[Number(cell.dataset.rolls)];
  const daily = findAll("td[rowspan] [data-rolls]", day).map((cell) => rollsOf(cell)[0]);
  for (const [watch, cells] of rows.entries()) {
    for (const cell of cells) {
      const sample = /** @type {HTMLElement} */ (cell.parentElement);
      const meaning = /** @type {HTMLElement} */ (sample.nextElementSibling);
      const lines = preroller.fill(rollsOf(cell), "night" in cell.dataset);
      const again = cell === cells.at(-1) ? daily : [];
      for (const roll of again.filter(({ table }) => rolledAfter(watch).includes(table))) {
        const [first, ...others] = preroller.fill([roll], false);
        const label = say("printing.rolled_again", preroller.roller.tables.get(roll.table));
        lines.push({ ...first, label }, ...others);
      }
      for (const line of lines) {
        sample.before(lineFrom(sample, line));
        if (line.meaning)
          sample.before(Object.assign(copyOf(meaning), { textContent: line.meaning }));
      }
      sample.remove();
      meaning.remove();
    }
  }
}

/**
 * The tables that steps roll in this state, whatever the other dice show.
 * @param {Rules} rules
 * @param {State} state
 * @param {Step[]} steps
 * @returns {string[]}
 */
export function tablesRolled(rules, state, steps) {
  return steps.flatMap(({ verb, subject, when, branches, detail }) => {
    if (verb === "roll") return detail.table;
    if (verb === "do") return tablesRolled(rules, state, rules.routines[subject]);
    if (verb !== "if") return [];
    return tablesRolled(
      rules,
      state,
      branches[Number(!holds(rules, state, when, state.party[0]))].steps,
    );
  });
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
