// A block as it is on paper, in the pieces that may stand in different columns.

import { copyOf } from "../../common/elements.js";
import { element, findAll, SITE_ROOT } from "../../core/dom.js";
import { TABLES } from "../../core/loaded-tables.js";
import { say } from "../../core/strings.js";
import { HEADINGS } from "../blocks.js";
import { textsIn } from "../figures.js";
import { lookOf } from "./paper.js";
import { placeOf } from "../pinnable.js";

/** @import { Block } from "../blocks.js" */
/** @typedef {{block: Block, html: HTMLElement, halves?: Piece[]}} Piece */

const FEWEST_FOLDED = 8;
const LONGEST_UNBROKEN_LABEL = 12;

/** @type {WeakMap<Block, Piece[]>} */
const known = new WeakMap();

/**
 * A section is broken at its subheadings.
 * @param {Block} block
 * @returns {Piece[]}
 */
export function piecesOf(block) {
  if (known.has(block) || !block.body) return known.get(block) ?? [];
  const body = forPaper(copyOf(block.body));
  const title = block.table ? null : element("h2", {}, block.title);
  markOnce(body, title ?? body.querySelector(".title"), lookOf(block.place?.name ?? "").markOnce);
  const bodies = [element("div")];
  for (const part of [...body.childNodes]) {
    const last = bodies[bodies.length - 1].lastElementChild;
    const isHeading = part instanceof Element && part.matches(HEADINGS);
    if (isHeading && last?.textContent && !last.matches(HEADINGS)) {
      part.classList.add("leading");
      bodies.push(element("div"));
    }
    bodies[bodies.length - 1].append(part);
  }
  const pieces = bodies.map((each, index) => ({
    block,
    html: element("div", { class: "block" }, !index && title, each),
  }));
  known.set(block, pieces);
  return pieces;
}

/**
 * As press/renderer.py has it: nothing can be pressed, and a link remembers what it points to.
 * @param {HTMLElement} body
 */
function forPaper(body) {
  for (const each of findAll(".roller, .footnote-back", body)) each.remove();
  for (const each of findAll("details", body)) each.setAttribute("open", "");
  for (const each of findAll("span.dice", body))
    each.replaceWith(element("b", { class: "dice" }, each.textContent));
  for (const label of findAll("tbody th, td[data-range]", body))
    if (label.textContent.length > LONGEST_UNBROKEN_LABEL)
      label.closest("table")?.classList.add("wordy");
  addShortForms(body);
  for (const link of body.querySelectorAll("a")) {
    const path = link.href.startsWith(SITE_ROOT) ? link.href.slice(SITE_ROOT.length) : "";
    const place = placeOf(new URLSearchParams(`to=${path.replaceAll("&", "%26")}`).get("to") ?? "");
    const attributes = { "data-to": place?.name, class: Boolean(place?.table) && "reference" };
    link.replaceWith(element(link.dataset.entry ? "b" : "span", attributes, ...link.childNodes));
  }
  return body;
}

/**
 * A link cannot be followed on paper, so a cell gives the short form of each entry that it names.
 * @param {HTMLElement} body
 */
function addShortForms(body) {
  for (const cell of findAll("figure[data-table] td:has([data-entry])", body)) {
    const { links = [] } = TABLES.get(cell.closest("figure")?.dataset.table ?? "") ?? {};
    const anchors = new Set(findAll("[data-entry]", cell).map(({ dataset }) => dataset.entry));
    for (const anchor of anchors) {
      const { name, line } = links.find((link) => link[3].anchor === anchor)?.[3] ?? {};
      const text = anchors.size > 1 ? ` ${name}: ${line}` : ` ${line}`;
      if (line) cell.append(element("span", { class: "in-short" }, text));
    }
  }
}

/**
 * A mark such as † that recurs in a block is shown once, on its title.
 * @param {HTMLElement} body
 * @param {Element | null} title
 * @param {string} marks
 */
function markOnce(body, title, marks) {
  for (const mark of title ? marks : "") {
    // A mark that stands alone or in brackets is being spoken of.
    const use = new RegExp(`(?<![\\s(])\\u{${mark.codePointAt(0)?.toString(16)}}`, "gu");
    const texts = textsIn(body).filter((text) => text.parentElement?.textContent !== mark);
    if (texts.flatMap(({ data }) => data.match(use) ?? []).length < 2) continue;
    for (const text of texts) text.data = text.data.replace(use, "");
    if (!title?.textContent.endsWith(mark)) title?.append(mark);
  }
}

/**
 * The rows of a piece's one table, if it is long and plain enough to be set in parts side by side.
 * @param {HTMLElement} html
 */
export function foldableRows(html) {
  const rows = findAll("tbody > tr", html);
  const isPlain = findAll("table", html).length === 1 && !html.querySelector("[rowspan]");
  const holdsOneResult = (/** @type {HTMLElement} */ row) =>
    new Set(findAll("[data-row]", row).map(({ dataset }) => dataset.row)).size < 2;
  return isPlain && rows.length >= FEWEST_FOLDED && rows.every(holdsOneResult) ? rows : [];
}

/**
 * Sets a table in parts side by side, or any other text in columns.
 * @param {HTMLElement} html
 * @param {number} folds
 */
export function fold(html, folds) {
  const rows = foldableRows(html);
  const table = rows[0]?.closest("table");
  if (!table)
    return html.lastElementChild?.setAttribute("style", `columns: ${folds}; column-gap: 1.4em`);
  table.tBodies[0].replaceChildren();
  const folded = element("div", { class: "folded" });
  for (const each = Math.ceil(rows.length / folds); rows.length;) {
    const part = copyOf(table);
    part.tBodies[0].append(...rows.splice(0, each));
    folded.append(element("div", {}, part));
  }
  table.replaceWith(folded);
}

/**
 * A piece cut between two rows, items or paragraphs; itself alone if it has only one.
 * The second half repeats the title and the table's header.
 * @param {Piece} piece
 */
export function halvesOf(piece) {
  const { block, html } = piece;
  const count = partsOf(html).length;
  if (count < 2) return [piece];
  const middle = Math.ceil(count / 2);
  piece.halves ??= [0, 1].map((half) => {
    const copy = copyOf(html);
    const parts = partsOf(copy);
    for (const list of copy.querySelectorAll("ol"))
      findAll(":scope > li:not([value])", list).forEach((item, n) =>
        item.setAttribute("value", `${list.start + n}`),
      );
    for (const part of half ? parts.slice(0, middle) : parts.slice(middle)) part.remove();
    for (const emptied of findAll("table:not(:has(tbody > tr)), :is(ul, ol):not(:has(li))", copy))
      emptied.remove();
    const title = copy.querySelector(`${HEADINGS}, figcaption`);
    if (half && !title?.querySelector(".continued"))
      title?.append(element("span", { class: "continued" }, ` ${say("print.continued")}`));
    return { block, html: copy };
  });
  return piece.halves;
}

/** @param {HTMLElement} html */
function partsOf(html) {
  const parts = "tbody > tr, li, p, pre, dl > *";
  return findAll(parts, html).filter((part) => !part.parentElement?.closest(parts));
}

/**
 * Makes each reference to something on another panel say which.
 * @param {Piece[][]} panels
 * @param {string[]} places What is said of each panel, such as "(panel 2)".
 * @returns {(html: HTMLElement, panel: number) => void}
 */
export function referenceWriter(panels, places) {
  /** @type {Map<string, number[]>} */
  const holders = new Map();
  panels.forEach((pieces, panel) => {
    for (const { block, html } of pieces) {
      const page = block.place?.name.split("#")[0];
      const within = findAll("[data-table], [data-anchor]", html).map(
        ({ dataset }) => dataset.table ?? `${page}#${dataset.anchor}`,
      );
      const titled = block.table ? [] : [block.title.toLowerCase()];
      for (const name of new Set([block.place?.name ?? "", ...titled, ...within]))
        holders.set(name, [...(holders.get(name) ?? []), panel]);
    }
  });
  return (html, panel) => {
    for (const link of findAll("[data-to]", html)) {
      const place = placeOf(link.dataset.to ?? "");
      // A section of the same title does for a table that is not on the screen.
      const found =
        holders.get(place?.name ?? "") ?? (place?.table && holders.get(place.title.toLowerCase()));
      if (!found) continue;
      link.className = "reference";
      const where = places[found[0]];
      if (!found.includes(panel)) link.after(" ", element("span", { class: "where" }, where));
    }
  };
}
