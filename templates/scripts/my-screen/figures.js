// Tables that no page shows under their own title, written as templates/table.html would.

import { HOUSE } from "../backup/things/house-tables.js";
import { byId } from "../common/elements.js";
import { element, findAll } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { cellText } from "../core/table.js";
import { rangeText, readHouseTable } from "../house-tables/rows.js";
import { houseTitle } from "../house-tables/stored.js";

/** @import { Dice } from "../core/dice.js" */
/** @import { HouseTable } from "../backup/things/house-tables.js" */

/**
 * A copy of a template on this page, with each `{name}` in its text filled in.
 * @param {string} id
 * @param {Record<string, string>} values
 */
export function filledTemplate(id, values) {
  const copy = document.importNode(/** @type {HTMLTemplateElement} */ (byId(id)).content, true);
  for (const text of textsIn(copy))
    text.data = text.data.replace(/\{(\w+)\}/g, (place, name) => values[name] ?? place);
  return /** @type {HTMLElement} */ (copy.firstElementChild);
}

/** @param {Node} root */
export function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  return texts;
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Dice | null | undefined} dice
 * @param {[label: string, cells: (Node | string)[][]][]} rows
 */
function figure(id, title, dice, rows = []) {
  const outline = `mine-d${dice?.terms[0][1]}`;
  const made = filledTemplate(byId(outline) ? outline : "mine-d20", {
    title,
    dice: dice?.text ?? "",
  });
  made.dataset.table = id;
  if (dice)
    made.querySelector("figcaption")?.after(element("div", { class: "roller", "data-roller": id }));
  else made.querySelector(".badge")?.remove();
  const lines = rows.map(([label, cells], index) =>
    element(
      "tr",
      { "data-row": index },
      element("th", { scope: "row" }, label),
      ...cells.map((cell) => element("td", {}, ...cell)),
    ),
  );
  made.querySelector("tbody")?.append(...lines);
  return made;
}

/** @param {HouseTable} table */
export function houseFigure(table) {
  const { rows, dice } = readHouseTable(table);
  return figure(
    HOUSE + table.id,
    houseTitle(table),
    dice,
    rows.map((row) => [rangeText(row), [[row.text]]]),
  );
}

/**
 * A table that was written in Markdown: as its author laid it out, unless it shares that with others.
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement} frame A copy, which this takes apart.
 */
export function markdownFigure(id, title, frame) {
  const table = TABLES.get(id);
  const [spread] = table?.spreads ?? [];
  const rollers = findAll(".roller", frame);
  for (const roller of rollers) roller.remove();
  if (!(table && spread && rollers.length > 1)) {
    const made = figure(id, title, spread?.dice);
    made.classList.add("framed");
    made.querySelector(".rows")?.replaceWith(...frame.childNodes);
    return made;
  }
  const written = findAll("[data-column]", frame).filter(({ dataset }) => dataset.table === id);
  const cells = new Map(
    written.map((each) => [`${each.dataset.row} ${each.dataset.column}`, [...each.childNodes]]),
  );
  const made = figure(
    id,
    title,
    spread.dice,
    table.rows.map((row, index) => [
      spread.spans
        .flatMap(([low, high, at]) => (at === index ? rangeText({ low, high }) : []))
        .join(", "),
      row.map((cell, column) => cells.get(`${index} ${column}`) ?? [cellText(cell)]),
    ]),
  );
  const heads = table.columns.map((name) => element("th", { scope: "col" }, name));
  if (heads.length) made.querySelector("thead th + th")?.replaceWith(...heads);
  return made;
}
