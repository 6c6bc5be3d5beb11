// The roll log: every roll with its dice and its parts, the newest first.

import { copyToClipboard } from "../common/hand-over.js";
import { element, findAll } from "../core/dom.js";
import { resultText, walkResult } from "../core/roll/result.js";
import { say } from "../core/strings.js";
import { labelled } from "../site/rollers/fields.js";
import { setSeed } from "../site/session/session.js";
import { session } from "../site/session/stored-session.js";
import {
  announce,
  resultLine,
  rollDice,
  rollHeading,
  rollName,
  rollNotes,
} from "../site/rollers/tray.js";
import { clearRolls, reroll, undoRoll } from "./amend.js";
import { keepPlace } from "./reading-place.js";

/** @import { RollResult } from "../core/roll/result.js" */

const DEEPEST_INDENT = 5;

const logEntries = element("ol", { class: "entries", tabindex: 0 });
const seedField = element("input", {
  placeholder: say("log.no_seed"),
  autocomplete: "off",
  autocapitalize: "off",
});
export const logPanel = element(
  "aside",
  { class: "log", "aria-label": say("log.title"), tabindex: -1, hidden: "" },
  element(
    "div",
    { class: "buttons" },
    element("h2", {}, say("log.title")),
    element("button", { onclick: undoRoll }, say("log.undo")),
    element("button", { onclick: copyLog }, say("log.copy")),
    element("button", { onclick: clearRolls }, say("log.clear")),
    element(
      "button",
      { class: "quiet", "aria-label": say("log.close"), onclick: () => toggleLog(false) },
      "×",
    ),
  ),
  logEntries,
  element(
    "form",
    { class: "buttons", onsubmit: submitSeed },
    labelled(say("log.seed"), seedField),
    element("button", { type: "submit" }, say("log.set_seed")),
  ),
);

/** @param {boolean} [isOpen] */
export function toggleLog(isOpen = logPanel.hidden) {
  const [opener] = findAll(".log-button");
  if (!isOpen && logPanel.contains(document.activeElement)) opener?.focus();
  opener?.setAttribute("aria-expanded", `${isOpen}`);
  logPanel.hidden = !isOpen;
  // With `body:has()` in its place, every roll would restyle every cell on the page.
  keepPlace(() => document.body.classList.toggle("beside-log", isOpen));
  showLog();
  if (isOpen) logPanel.focus();
}

export function showLog() {
  const focused = findAll("button", logEntries).findIndex(
    (each) => each === document.activeElement,
  );
  if (logPanel.hidden) return logEntries.replaceChildren();
  if (document.activeElement !== seedField) seedField.value = session.seed;
  const entries = session.log.map(logEntry).reverse();
  logEntries.replaceChildren(
    ...(entries.length ? entries : [element("li", { class: "how" }, say("log.empty"))]),
  );
  findAll("button", logEntries)[focused]?.focus();
}

/** @param {RollResult} entry */
function logEntry(entry) {
  const item = element("li");
  for (const [part, depth] of walkResult(entry)) {
    const name = say("log.reroll_named", { name: rollName(part) });
    const button = { class: "quiet", "aria-label": name, onclick: () => reroll(entry, part) };
    item.append(
      element(
        "div",
        { class: depth ? "part" : "result", style: `--depth:${Math.min(depth, DEEPEST_INDENT)}` },
        rollHeading(part),
        depth ? ownLine(part) : resultLine(part),
        part.meaning && element("p", { class: "meaning" }, part.meaning),
        !(depth && entry.whole) && element("button", button, say("log.reroll")),
      ),
    );
  }
  return item;
}

/**
 * A part's text without other tables' results, which are listed under it.
 * @param {RollResult} part
 */
function ownLine({ title, parts }) {
  const text = parts
    .map((each) => (typeof each === "string" ? each : each.title ? "…" : each.total))
    .join("");
  return title && /[^…—\s]/.test(text) && element("p", { class: "text" }, text);
}

function logText() {
  const lines = session.log
    .flatMap((entry) => [...walkResult(entry)])
    .map(([part, depth]) => {
      const notes = rollNotes(part);
      const how = [part.title && part.title + (notes && ` (${notes})`), rollDice(part)];
      const text = part.title ? `: ${resultText(part)}` : "";
      return "  ".repeat(depth) + how.filter(Boolean).join(", ") + text;
    });
  return lines.join("\n");
}

async function copyLog() {
  if (await copyToClipboard(logText())) return announce(say("log.copied"));
  getSelection()?.selectAllChildren(logEntries);
  announce(say("log.not_copied"));
}

/** @param {Event} event */
function submitSeed(event) {
  event.preventDefault();
  const seed = seedField.value.trim();
  setSeed(seed);
  announce(say(seed ? "log.seeded" : "log.unseeded", { seed }));
}
