// Results or rows as cards, each in the largest type that it can hold.

import { Refusal } from "../core/dice.js";
import { element, findAll, siteAddress } from "../core/dom.js";
import { say } from "../core/strings.js";
import { wholeNumber } from "../core/roll/words.js";
import { leaf } from "../browser-print/pages.js";
import { parsed } from "../browser-print/print-page.js";
import { fillPair, repeat } from "./samples.js";

/** @import { TableData } from "../core/table.js" */
/** @import { PrintedEntry } from "./entries.js" */
/** @import { CardSheet } from "./samples.js" */

// As in press/cards/.
const [LONGEST_TITLE, LONGEST_STAT, LONGEST_STAT_LABEL, LONGEST_HEADLINE] = [48, 5, 8, 30];
const [SMALLEST_TYPE, TYPE_STEP] = [6, 0.25];

/**
 * Titles and stats are chosen for all the cards together, so that they match.
 * @param {string} sample
 * @param {TableData} table
 * @param {PrintedEntry[]} entries
 * @param {string[]} how How the table was read, such as its terrain.
 */
export function cardFaces(sample, table, entries, how) {
  const firsts = entries.map(({ fields, text }) => fields[0]?.[1] ?? text);
  const hasTitle =
    table.read === "across" &&
    entries.some(({ fields, meaning, tallies }) => fields.length > 1 || meaning || tallies.length) &&
    firsts.every((each) => each.length <= LONGEST_TITLE) &&
    firsts.some((each) => wholeNumber(each) === undefined);
  const isWordy = (/** @type {string[]} */ [label, value]) =>
    value.length > LONGEST_STAT || label.length > LONGEST_STAT_LABEL;
  const wordy = new Set(entries.flatMap(({ fields }) => fields.filter(isWordy)).map(([l]) => l));

  return entries.map(({ corner, text, fields, meaning, tallies, picture }, index) => {
    const [card] = parsed(sample).children;
    const title = hasTitle ? firsts[index] : "";
    const rest = fields.slice(hasTitle ? 1 : 0);
    const words = [hasTitle && !fields.length ? "" : text, meaning].filter(Boolean);
    const stats = rest.filter(([label]) => !wordy.has(label));
    const areNarrow = stats.length === 5 && stats.every(([, value]) => value.length < 3);
    const across = areNarrow ? 5 : [4, 7, 8].includes(stats.length) ? 4 : 3;
    const lines = stats.flatMap((_, n) => (n % across ? [] : [stats.slice(n, n + across)]));
    const label = title && table.fields && fields[0]?.[0];
    const deck = [table.title, ...how, label].filter(Boolean).join(" · ");
    fillPair(findAll(".deck", card)[0], [corner, deck]);
    repeat(card, "h2", title ? [title] : []);
    repeat(card, ".picture", picture ? [picture] : [], (copy, address) => {
      copy.setAttribute("src", siteAddress(address));
      copy.setAttribute("alt", title);
    });
    repeat(card, ".tallies", tallies.length ? [tallies] : [], (p) => p.replaceChildren(...tallies));
    repeat(card, ".stats", lines, (copy, line) => repeat(copy, "p", line, fillPair));
    repeat(
      card,
      ".field",
      rest.filter(([label]) => wordy.has(label)),
      fillPair,
    );
    repeat(card, ".words", words.length ? [words] : [], (copy) => repeat(copy, "p", words));
    card.querySelector(".words")?.classList.toggle("description", !!table.entries);
    if (title || rest.length || tallies.length) return card;
    card.classList.replace("face", "only-text");
    if (words.join(" ").length <= LONGEST_HEADLINE) {
      card.querySelector(".words")?.replaceChildren(element("h2", {}, words.join(" ")));
    }
    return card;
  });
}

/**
 * @param {HTMLElement} body
 * @param {CardSheet} sheet
 * @param {Element[]} cards
 * @param {string} credit HTML
 */
export function addCards(body, sheet, cards, credit) {
  for (let start = 0; start < cards.length; start += sheet.holds) {
    const page = leaf(sheet, ...parsed(sheet.html).children);
    findAll(".place", page).forEach((place, index) => place.append(cards[start + index] ?? ""));
    if (sheet.hasCredit) for (const each of findAll(".card-credit", page)) each.remove();
    for (const each of findAll(".sheet-credit, .card-credit", page)) each.innerHTML = credit;
    body.append(page);
  }
  body.firstElementChild?.append(element("style", {}, sheet.styles));
  fitType(findAll("[data-room]", body), sheet.largest);
}

/**
 * All the cards are measured at each size together, so that each size costs one layout.
 * @param {HTMLElement[]} rooms
 * @param {number} largest
 */
function fitType(rooms, largest) {
  const inside = (/** @type {Element} */ room) => /** @type {HTMLElement} */ (room.children[0]);
  const spills = (/** @type {Element} */ room) =>
    room.scrollHeight > room.clientHeight || room.scrollWidth > room.clientWidth;
  let left = rooms;
  for (let size = largest; size >= SMALLEST_TYPE && left.length; size -= TYPE_STEP) {
    for (const room of left) {
      inside(room).style.fontSize = `${size}pt`;
      room.classList.toggle("breaks-words", size === SMALLEST_TYPE);
    }
    left = left.filter(spills);
  }
  if (left.length) {
    const start = findAll("h2, .field, .words", left[0])[0]?.textContent.trim().slice(0, 40);
    throw new Refusal(say("printing.too_long", { start, size: SMALLEST_TYPE }));
  }
  const spare = rooms.map((room) => room.clientHeight - inside(room).offsetHeight);
  rooms.forEach((room, n) =>
    inside(room).style.setProperty("--half-spare", `${spare[n] * 0.42}px`),
  );
}
