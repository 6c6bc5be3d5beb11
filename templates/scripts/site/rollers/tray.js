// The latest result, in a tray that floats over the page so that nothing on it moves.

import { element, findAll, siteAddress } from "../../core/dom.js";
import { TABLES } from "../../core/loaded-tables.js";
import { signed } from "../../core/numbers.js";
import { BETWEEN_CELLS, resultText, rollsIn } from "../../core/roll/result.js";
import { cardName, say } from "../../core/strings.js";
import { resultShown, rollRepeated, rowVisited } from "../session/events.js";
import { lightRows, rowElements } from "./rows.js";
import { mayShowSecrets, secretTag, tableOf, withSecretTags } from "./secret-tags.js";
import { keepRowsClear } from "./tray-place.js";

/** @import { RollRequest, RollResult } from "../../core/roll/result.js" */

const LONG_RESULT = 70;
const TITLED_DEPTH = 3;

const trayText = element("div", { class: "result", role: "status" });
const trayButtons = element("div", { class: "buttons" });
export const tray = element(
  "section",
  { class: "tray", "aria-label": say("roller.latest") },
  trayText,
  trayButtons,
);

// The result's first lines flow round the buttons, whose width depends on the language.
new ResizeObserver(() =>
  trayText.style.setProperty("--buttons", `${trayButtons.offsetWidth}px`),
).observe(trayButtons);

/** Whether the roll that is on its way was asked for with Again. */
let isRepeat = false;

/**
 * @param {RollResult} result
 * @param {RollRequest} asked What Again rolls, as the controls then show.
 */
export function showResult(result, asked = result.request) {
  lightRows(rollsIn(result));
  const onclick = () => {
    isRepeat = true;
    rollRepeated.emit(asked);
  };
  const again = element("button", { onclick }, say("roller.again"));
  const meaning = result.meaning && element("p", { class: "meaning" }, result.meaning);
  fillTray([rollHeading(result), resultLine(result), meaning || ""], again);
  resultShown.emit(result);
  const { table = "" } = result.request;
  const rows = rollsIn(result).flatMap(({ request, row }) =>
    request.table === table && typeof row === "number" ? rowElements(table, row) : [],
  );
  keepRowsClear(tray, rows, isRepeat);
  isRepeat = false;
  // A project's own scripts listen for this, so docs/templates.md promises what it holds.
  const detail = { table, title: result.title, total: result.total, text: resultText(result) };
  dispatchEvent(new CustomEvent("wardenpress:result", { detail }));
}

/** @param {RollResult} result */
export function resultLine(result) {
  const text = resultText(result) || say("table.nothing");
  const { fields, option } = result;
  if (fields?.at(-1)?.label && !option) {
    const lines = fields.flatMap(({ label, text }, index) => [
      index > 0 && element("span", { class: "joint" }, "; "),
      element("span", { class: "labelled" }, secretTag(tableOf(result), label), element("b", {}, `${label}: `), text),
    ]);
    return element("p", { class: "text long" }, ...lines);
  }
  if (mayShowSecrets(result) && resultText(result))
    return element("p", { class: "text long" }, ...withSecretTags(result));
  if (text.length <= LONG_RESULT) return element("p", { class: "text" }, text);
  // A titled cell starts a line, so the dash before it is only for copying and reading out.
  const words = withTableTitles(result, TITLED_DEPTH).map((each, index, all) =>
    each === BETWEEN_CELLS && all[index + 1] instanceof Node
      ? element("span", { class: "joint" }, each)
      : each,
  );
  return element("p", { class: "text long" }, ...words);
}

/**
 * A result's text, in which each cell that is wholly another table's result bears that title.
 * @param {RollResult} result
 * @param {number} depth
 * @returns {(Node | string)[]}
 */
function withTableTitles({ parts }, depth) {
  return parts.flatMap((part, index) => {
    if (typeof part === "string") return [part];
    const isCell = [-1, 1].every(
      (side) => (parts[index + side] ?? BETWEEN_CELLS) === BETWEEN_CELLS,
    );
    if (!(depth && part.title)) return [resultText(part)];
    const [first, ...rest] = withTableTitles(part, depth - 1);
    const isBare = isCell && typeof first === "string";
    return [isBare ? element("span", { "data-title": part.title }, first) : (first ?? ""), ...rest];
  });
}

/** @param {string} message */
export function announce(message) {
  tray.classList.remove("high");
  fillTray([element("p", {}, message)]);
}

/**
 * @param {(Node | string)[]} lines
 * @param {...HTMLElement} buttons
 */
export function fillTray(lines, ...buttons) {
  tray.classList.remove("unseen");
  const hadFocus = trayButtons.contains(document.activeElement);
  const close = { class: "quiet", "aria-label": say("roller.dismiss"), onclick: emptyTray };
  trayText.tabIndex = 0;
  trayText.replaceChildren(...lines.flatMap((line) => [line, " "]));
  trayButtons.replaceChildren(...buttons, element("button", close, "×"));
  if (hadFocus) findAll("button", trayButtons)[0].focus();
}

export function emptyTray() {
  trayText.removeAttribute("tabindex");
  trayText.replaceChildren();
  trayButtons.replaceChildren();
}

/** @param {RollResult} result */
export function rollName({ title, dice }) {
  return title ?? dice ?? "";
}

/**
 * `Winter, In camp`: how the table was read.
 * @param {RollResult} result
 */
export function rollNotes({ option, variant, status }) {
  return [option, variant, status === "streak" && say("roller.streak")].filter(Boolean).join(", ");
}

/**
 * `2d6+1 [3, 4] → 8`, or the card that was drawn.
 * @param {RollResult} result
 */
export function rollDice({ dice, modifier, faces = [], total, card, thrown }) {
  if (card) return cardName(card);
  if (total === undefined) return "";
  const shown = faces.length > 1 ? ` [${faces.join(", ")}]` : "";
  const hex = say("flower.at", { hex: total });
  if (!dice) return hex;
  const sum = thrown === undefined ? total : `${thrown}, ${hex}`;
  return `${dice}${modifier ? signed(modifier) : ""}${shown} → ${sum}`;
}

/**
 * The table's title, which leads to the table, then how it was read and what the dice showed.
 * @param {RollResult} result
 */
export function rollHeading(result) {
  const { title, request } = result;
  const table = TABLES.get(request.table ?? "");
  const href = request.home && siteAddress(request.home, table?.anchor);
  const onclick = (/** @type {Event} */ event) => {
    const [row] = rowElements(request.table ?? "", result.row ?? 0);
    if (!row) return;
    event.preventDefault();
    rowVisited.emit();
    row.scrollIntoView({ block: "center" });
  };
  const [notes, dice] = [rollNotes(result), rollDice(result)];
  return element(
    "p",
    { class: "how" },
    title && element("a", { href, onclick }, title),
    notes && element("span", {}, ` ${notes}`),
    dice && element("span", { class: "thrown" }, ` ${dice}`),
  );
}
