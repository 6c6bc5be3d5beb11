// Turns dice and references in the text into buttons, and loads tables before they are wanted.

import { BUILT } from "../../core/built.js";
import { element, findAll, onApproach } from "../../core/dom.js";
import { loadAhead, TABLES } from "../../core/loaded-tables.js";
import { say } from "../../core/strings.js";
import { choosingTables, SCRIPTS_LOADED_AT_ONCE } from "../session/choices.js";
import { TABLE_CONTROLS, TableControls } from "./controls.js";
import { diceButton, rollButton } from "./fields.js";

/** @import { RollRequest } from "../../core/roll/result.js" */

const SCRIPTS_LOADED_ON_APPROACH = 40;

/**
 * Returns what the references in the text would roll.
 * @param {ParentNode} [within]
 */
export function makeRollButtons(within) {
  for (const mark of findAll("[data-node]:not(:is(a, summary) *)", within)) {
    const request = { node: JSON.parse(mark.dataset.node ?? ""), title: mark.textContent };
    const button = rollButton(request.title, request.title, () => request);
    button.className = "dice";
    replaceInText(mark, button);
  }
  // Dice in a heading, or over a table's roll column, say what the table's own button rolls.
  const naming = "a, summary, h2, h3, h4, h5, h6, .framed :is(th, td):not([data-row])";
  for (const dice of findAll(`span.dice:not(:is(${naming}) *)`, within))
    replaceInText(dice, diceButton(dice.textContent));
  /** @type {RollRequest[]} */
  const requests = [];
  for (const mark of findAll("[data-roll]:not(summary *)", within)) {
    const { roll: table, home, read: column, variant, title } = mark.dataset;
    const request = { table, home, column, variant };
    const holder = mark.closest("[data-row]")?.closest("[data-table]")?.getAttribute("data-table");
    // In a row that is rolled, the reference is rolled with it; a link to the table is of more use.
    if (TABLES.get(holder ?? "")?.spreads.length) continue;
    const text = mark.textContent;
    const button = rollButton(title ? say("roller.roll") : text, title ?? text, () => request);
    loadOnApproach(button, request);
    if (title) {
      mark.after(button);
    } else {
      button.className = "dice";
      replaceInText(mark, button);
      requests.push(request);
    }
  }
  return requests;
}

/**
 * A line may break after any button, so the punctuation that follows one is tied to it.
 * @param {HTMLElement} mark
 * @param {HTMLElement | string} button
 */
function replaceInText(mark, button) {
  const next = mark.nextSibling;
  const stop = next instanceof Text && /^[.,;:!?)†]+/.exec(next.data)?.[0];
  if (stop) next.deleteData(0, stop.length);
  mark.replaceWith(stop ? element("span", { class: "tied" }, button, stop) : button);
}

/**
 * @param {HTMLElement} control
 * @param {RollRequest} request
 */
export function loadOnApproach(control, request) {
  onApproach(control, () => loadAhead([request], SCRIPTS_LOADED_ON_APPROACH));
}

export async function makeRollers() {
  const requests = [];
  for (const place of findAll("[data-roller]")) {
    const table = TABLES.get(place.dataset.roller ?? "");
    if (!table) continue;
    const request = { table: table.id, home: table.home };
    const Controls = (table.fields && BUILT.bundles.generator?.GeneratorView) || TableControls;
    TABLE_CONTROLS.push(new Controls(place, table));
    loadOnApproach(place, request);
    requests.push(request);
  }
  await loadAhead([...requests, ...makeRollButtons()], SCRIPTS_LOADED_AT_ONCE);
  for (const controls of TABLE_CONTROLS) {
    for (const table of choosingTables([{ table: controls.table.id }]))
      controls.pickers.addChoice(table);
    controls.refresh();
  }
}
