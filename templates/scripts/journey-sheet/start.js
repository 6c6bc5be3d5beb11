// A journey's sheet, blank or pre-rolled, set in pages from the PDF's own parts.

import { edgeOf, Pages } from "../browser-print/pages.js";
import { pageData, parsed, PrintPage, printPart } from "../browser-print/print-page.js";
import { newSeed } from "../browser-print/settings.js";
import { copyOf } from "../common/elements.js";
import { element, findAll } from "../core/dom.js";
import { capitalised } from "../core/roll/words.js";
import { say } from "../core/strings.js";
import { journeyRules } from "../journey/route/travel.js";
import { lookOf, PaperView } from "../my-screen/layout/paper.js";
import { Filling, storySoFar } from "./filling.js";
import { dealCards, rollDay, tablesRolled, takeDay } from "./parts.js";
import { readRequest } from "./request.js";
import { Preroller } from "./rolls.js";

/** @import { Settings } from "../browser-print/settings.js" */
/** @import { SheetData } from "./parts.js" */
/** @import { SheetRequest } from "./request.js" */

/** In millimetres. */
const [LEAST_ROW, ROOMIEST_ROW] = [7.1, 9.5];

/** @type {SheetData} */
const DATA = pageData();
const RULES = journeyRules(DATA.rules);
const VIEW = new PaperView(printPart("paper"), "sheet", DATA.styles);

/** @param {Settings} settings */
function drawSheet(settings) {
  const request = readRequest(settings, DATA, RULES);
  const { width, height } = request.paper;
  const size = width < DATA.narrowestUpright ? { width: height, height: width } : request.paper;
  const fitting = DATA.layouts.find((each) => each.width <= size.width - 2 * edgeOf(size) + 0.1);
  const layout = fitting ?? DATA.layouts[DATA.layouts.length - 1];
  const look = lookOf(RULES.id);
  VIEW.setLook(look);
  VIEW.setPage(request.paper, size.width, size.height);
  VIEW.body.replaceChildren();

  const pages = new Pages(VIEW.body, size, look.credit);
  const [front, ...others] = parsed(layout.blank).children;
  const part = (/** @type {string} */ selector) =>
    others.filter((each) => each.querySelector(selector));
  if (request.seed) addPrerolled(pages, parsed(layout.prerolled).children[0], request);
  else {
    const days = addBlank(pages, front, part(".log")[0], request);
    if (!settings.address.get("days"))
      settings.count("days", say("printing.days"), days, DATA.mostDays);
    // The printed map has no fog.
    const maps = request.journey?.hidden ? [] : part("#map");
    for (const page of [...part(".brief"), ...maps]) pages.add(page);
  }
  for (const page of request.hasCutOuts ? part(".cut-outs") : []) {
    dealCards(page, request.names);
    pages.add(page);
  }
  if (request.journey?.log.length) {
    pages.head = request.journey.name;
    const heading = element("header", {}, element("h1", {}, say("printing.so_far")));
    pages.add(heading, ...storySoFar(request.journey));
  }
  for (const field of findAll("input, textarea", VIEW.body)) field.inert = true;
  for (const each of findAll("[id]", VIEW.body)) each.removeAttribute("id");
  return VIEW.body;
}

/**
 * @param {Element} page
 * @param {SheetRequest} request
 */
function fillIn(page, { journey, state, names }) {
  const filling = new Filling(page, RULES);
  filling.party(names, DATA.tracks, journey);
  if (state && !journey?.hidden) filling.route(state);
  if (state) filling.conditions(state);
  if (journey) filling.standing(journey);
}

/**
 * Hatches the Watches of the day that are already played.
 * @param {HTMLElement} day
 * @param {number} number
 * @param {SheetRequest} request
 */
function markPast(day, number, { state }) {
  for (const row of number === state?.day ? [...day.children].slice(0, state.watch) : []) {
    for (const cell of findAll("td:not([rowspan])", row)) {
      cell.replaceChildren();
      cell.className = "past";
    }
  }
  return day;
}

/**
 * @param {Pages} pages
 * @param {Element} page
 * @param {SheetRequest} request
 */
function addPrerolled(pages, page, request) {
  const { seed, state, days } = request;
  const preroller = new Preroller(RULES.table, seed, request.choices, request.later);
  const rolledAfter = (/** @type {number} */ watch) =>
    state ? tablesRolled(RULES, { ...state, watch }, RULES.eachWatch) : [];
  const dayOf = takeDay(page);
  const first = state?.day ?? 1;
  for (let number = first; number < first + days; number++) {
    const day = dayOf(number);
    rollDay(day, DATA.rolls, preroller, rolledAfter);
    page.querySelector(".log")?.append(markPast(day, number, request));
  }
  const made = [[say("sheet.seed"), seed], ...preroller.choices].map(([name, option]) =>
    element("span", {}, `${capitalised(name)}: `, element("b", {}, option), " "),
  );
  page.querySelector(".made-for > span")?.replaceWith(...made);
  const seedName = `${say("sheet.seed")} ${seed.slice(0, 24)}`;
  pages.head = [RULES.title, seedName, ...preroller.choices.values()].join(" · ");
  fillIn(page, request);
  pages.add(page);
  pages.head = "";
}

/**
 * The last page is filled with days, even if fewer were asked for. Gives how many there are.
 * @param {Pages} pages
 * @param {Element} front
 * @param {Element} later The page for further days.
 * @param {SheetRequest} request
 */
function addBlank(pages, front, later, request) {
  const [dayOf] = [front, later].map(takeDay);
  const first = request.state?.day ?? 1;
  let count = 0;
  const next = () => markPast(dayOf(first + count), first + count, request);
  fillIn(front, request);
  pages.add(front);
  for (let isFront = true; isFront || count < request.days; isFront = false) {
    if (!isFront) pages.add(copyOf(later));
    const [log] = findAll(".log", pages.content);
    if (!isFront) {
      log.append(next());
      count++;
      pages.shrinkToFit();
    }
    while (pages.addIfRoom(log, next())) count++;
    for (let row = ROOMIEST_ROW; row > LEAST_ROW - 0.1; row -= 0.2) {
      log.style.setProperty("--row", `${row.toFixed(1)}mm`);
      if (pages.fits()) break;
    }
  }
  return Math.min(count, DATA.mostDays);
}

const PAGE = new PrintPage(VIEW, drawSheet);
PAGE.addButton(say("printing.new_seed"), "seed", newSeed);
PAGE.addButton(say("printing.blank"), "seed", () => null);
