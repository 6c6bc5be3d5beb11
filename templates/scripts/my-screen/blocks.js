// From a block's name to its HTML, as the site shows it.

import { element, findAll } from "../core/dom.js";
import { loadHome } from "../core/loaded-tables.js";
import { capitalised } from "../core/roll/words.js";
import { say } from "../core/strings.js";
import { houseTitle, makeRollable } from "../house-tables/stored.js";
import { houseFigure, markdownFigure } from "./figures.js";
import { placeOf } from "./pinnable.js";
import { splitBlockName } from "./saved.js";
import { readSitePage } from "./site-pages.js";

/** @import { HouseTable } from "../backup/things/house-tables.js" */
/** @import { Place } from "./pinnable.js" */
/**
 * @typedef {object} Block
 * @property {string} name
 * @property {string} title
 * @property {HTMLElement} [body] To be copied. A panel's start has none.
 * @property {string} [table] The id of the table that it is, which brings its own title.
 * @property {Place} [place]
 * @property {string} [problem] Why it has nothing to show.
 */

export const HEADINGS = "h2, h3, h4, h5, h6";

/** @type {Map<string, Block>} The same object each time, so that its measurements are kept. */
const known = new Map();

/**
 * @param {string} name
 * @param {HouseTable[]} houseTables
 * @returns {Promise<Block>}
 */
export async function openBlock(name, houseTables) {
  const { kind, rest, startsPanel } = splitBlockName(name);
  if (kind === "inserts") return { name, title: say("site.inserts", { choice: rest }) };
  if (startsPanel) return { name, title: rest || say("mine.panel") };
  const house = kind === "house" ? houseTables.find(({ id }) => id === rest) : undefined;
  const key = JSON.stringify([name, house]);
  if (house) makeRollable(house);
  let block = known.get(key);
  if (house)
    block ??= {
      name,
      title: houseTitle(house),
      table: name,
      body: element("div", {}, houseFigure(house)),
    };
  block ??= kind === "note" ? noteBlock(name, rest) : await siteBlock(name);
  if (!block.problem) known.set(key, block);
  return block;
}

/**
 * The blocks, each followed by the tables that its generators roll, unless they are pinned too.
 * @param {Block[]} blocks
 * @param {Block[]} beside Those on other pages that are at hand.
 */
export async function withRolledTables(blocks, beside) {
  const shown = new Set([...blocks, ...beside].flatMap(tablesIn));
  /** @type {Block[]} */
  const all = [];
  const add = async (/** @type {Block} */ block, /** @type {string} */ selector) => {
    all.push(block);
    for (const { dataset } of block.body ? findAll(selector, block.body) : []) {
      if (shown.has(dataset.roll ?? "")) continue;
      shown.add(dataset.roll ?? "");
      await add(await openBlock(dataset.roll ?? "", []), "[data-row] [data-roll]");
    }
  };
  for (const block of blocks) await add(block, ".recipe [data-roll]");
  return all;
}

/** @param {Block} block */
export function tablesIn({ body }) {
  return body ? findAll("[data-table]", body).map(({ dataset }) => dataset.table ?? "") : [];
}

/**
 * Each line is a paragraph, or an item if it starts with a dash or a number.
 * @param {string} name
 * @param {string} typed
 */
function noteBlock(name, typed) {
  const [title, ...lines] = typed.split("\n");
  const body = element("div");
  for (const line of lines.filter((each) => each.trim())) {
    const [, number, item] = /^\s*(?:[-*•]|(\d{1,4})[.)])\s+(.*)/.exec(line) ?? [];
    const tag = number ? "ol" : "ul";
    if (item === undefined) body.append(element("p", {}, line));
    else if (body.lastElementChild?.localName !== tag) body.append(element(tag));
    if (item !== undefined) body.lastElementChild?.append(element("li", { value: number }, item));
  }
  return { name, title: title.trim() || say("print.notes"), body };
}

/**
 * @param {string} name
 * @returns {Promise<Block>}
 */
async function siteBlock(name) {
  const place = placeOf(name);
  if (!place) return missingBlock(name, say("mine.missing"));
  const page = await readSitePage(place.url);
  if (!page) return missingBlock(name, say("mine.not_loaded"));
  const start = place.anchor ? page.querySelector(`[id="${CSS.escape(place.anchor)}"]`) : null;
  if (place.anchor && !start) return missingBlock(name, say("mine.missing"));
  const isSection = !place.table && start?.matches(HEADINGS);
  const parts = place.table
    ? [tableAt(start)]
    : isSection
      ? sectionAt(start, page)
      : [...page.childNodes];
  const body = element("div", {}, ...parts.map((part) => part && document.importNode(part, true)));
  const homes = findAll("[data-roller]", body).map(
    ({ dataset }) => placeOf(dataset.roller ?? "")?.url,
  );
  await Promise.allSettled([
    ...homes.map((home) => home && loadHome(home)),
    ...[...body.querySelectorAll("img")].map((picture) => picture.decode()),
  ]);
  if (place.table && !start?.matches("figure, .collection"))
    body.replaceChildren(
      markdownFigure(place.table, place.title, /** @type {HTMLElement} */ (body.firstChild)),
    );
  // The same heading or table may be on a screen twice, and an id may not.
  for (const each of findAll("[id]", body)) {
    each.dataset.anchor = each.id;
    each.removeAttribute("id");
  }
  const title = (isSection && start?.textContent) || place.title;
  if (!place.table) dropRepeatedTitles(title, body);
  return { name, title, body, place, table: place.table };
}

/**
 * A table just under a heading of its own name needs no title, as in the PDFs.
 * @param {string} title The block's own heading.
 * @param {HTMLElement} body
 */
function dropRepeatedTitles(title, body) {
  const letters = (/** @type {string | null} */ text) =>
    (text ?? "").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  let heading = letters(title);
  for (const each of findAll(`${HEADINGS}, figcaption .title`, body)) {
    const isHeading = each.matches(HEADINGS);
    if (!isHeading && letters(each.textContent) === heading) each.remove();
    heading = isHeading ? letters(each.textContent) : "";
  }
}

/** @param {Element | null} start A table's figure, or the anchor before a Markdown table. */
function tableAt(start) {
  while (start?.matches("span")) start = start.nextElementSibling;
  return start?.matches(".collection") ? start.querySelector(":scope > details > figure") : start;
}

/**
 * What follows a heading, up to the next of its rank, with the footnotes that it uses.
 * @param {Element | null} heading
 * @param {ParentNode} page
 */
function sectionAt(heading, page) {
  const isEnd = (/** @type {Node} */ node) =>
    node instanceof Element &&
    (node.matches(".footnotes") ||
      (node.matches(HEADINGS) && node.tagName <= `${heading?.tagName}`));
  const parts = [];
  for (let next = heading?.nextSibling; next && !isEnd(next); next = next.nextSibling)
    parts.push(next);
  const marks = parts.flatMap((part) =>
    part instanceof Element ? findAll(".footnote-mark", part) : [],
  );
  const used = marks.map((mark) => mark.textContent);
  const notes = findAll(".footnotes > li", page).filter((note) =>
    used.includes(note.getAttribute("value") ?? ""),
  );
  const copies = notes.map((note) => note.cloneNode(true));
  return notes.length ? [...parts, element("ol", { class: "footnotes" }, ...copies)] : parts;
}

/**
 * @param {string} name
 * @param {string} problem
 */
function missingBlock(name, problem) {
  return {
    name,
    title: titleFrom(name),
    problem,
    body: element("div", {}, element("p", { class: "missing" }, problem)),
  };
}

/**
 * A screen keeps no titles, so that of a missing block is read from the end of its name.
 * @param {string} name Such as `coast/sea-fog` or `travel.md#night-watch`.
 */
function titleFrom(name) {
  if (splitBlockName(name).kind === "house") return say("house.untitled");
  const last = name.slice(name.search(/[^/#]*$/)).replace(/\.(md|html)$/, "");
  return capitalised(last.replace(/[-_]+/g, " ").trim()) || name;
}
