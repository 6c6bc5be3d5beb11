// The log: on the page, on paper, and as Markdown.

import { copyToClipboard } from "../../common/hand-over.js";
import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { shownLines } from "../logic/story.js";
import { box, card, keyed, pushButton, setting } from "./fields.js";

/** @import { LogLine } from "../logic/story.js" */
/** @import { SavedJourney } from "../storage/format.js" */
/** @import { Tracker } from "../tracker.js" */

/**
 * @param {LogLine[]} lines
 * @param {boolean} hidden
 * @returns {LogLine[]}
 */
function openLines(lines, hidden) {
  const open = shownLines(lines, hidden);
  return open.length ? open : [{ kind: "say", text: say("journey.uneventful") }];
}

/**
 * @param {LogLine[]} lines
 * @param {boolean} hidden
 */
export function linesView(lines, hidden) {
  const items = openLines(lines, hidden).map(({ kind, label, dice, result, text, depth }) =>
    element(
      "li",
      { "data-kind": kind, style: !!depth && `--depth: ${depth}` },
      label &&
        element(
          "span",
          { class: "line-label" },
          label,
          dice && element("small", {}, ` ${dice}`),
          " ",
        ),
      result && element("strong", {}, `${result} `),
      text && element("span", {}, text),
    ),
  );
  // Changes stand side by side, and without a space they would be copied and read out as one word.
  return element("ul", { class: "lines" }, ...items.flatMap((item) => [item, " "]));
}

/** @param {Tracker} tracker */
export function logView(tracker) {
  const { log, hidden, name } = tracker.current;
  const entries = log.map(({ title, lines }, index) => {
    const label = { "aria-label": say("journey.undo_entry", { title }), class: "quiet" };
    const undoFromHere = () => {
      tracker.undo(index);
      // On a phone, Redo is far above the log, and a slip of the finger should be seen at once.
      keyed("redo")?.focus();
    };
    const undo = pushButton(`undo-${index}`, say("journey.undo_from"), undoFromHere, label);
    return element("li", {}, element("h3", {}, title), undo, linesView(lines, hidden));
  });
  const input = element("input", {
    "data-key": "note",
    "aria-label": say("journey.note"),
    placeholder: say("journey.note"),
    autocomplete: "off",
  });
  input.value = /** @type {HTMLInputElement | undefined} */ (keyed("note"))?.value ?? "";
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text) tracker.note(text);
  };
  const add = element(
    "button",
    { type: "submit", "data-key": "add-note" },
    say("journey.add_note"),
  );
  const copy = pushButton("copy", say("journey.copy"), () => copyMarkdown(tracker.current, copy));
  return card(
    say("journey.log"),
    element("p", { class: "log-name" }, name),
    element("form", { class: "note-form", onsubmit }, input, add),
    log.length > 0 &&
      box(
        "log-tools",
        copy,
        pushButton("print", say("journey.print"), () => print()),
      ),
    log.length > 0 && element("ol", { class: "steps-taken" }, ...entries),
  );
}

/**
 * @param {SavedJourney} journey
 * @param {HTMLElement} button
 */
async function copyMarkdown(journey, button) {
  const text = logMarkdown(journey);
  if (await copyToClipboard(text)) {
    button.textContent = say("journey.copied");
    setTimeout(() => (button.textContent = say("journey.copy")), 2000);
  } else {
    const area = element("textarea", { readonly: true, rows: 8 }, text);
    button.parentElement?.after(setting(say("journey.copy_by_hand"), area));
    area.select();
  }
}

/** @param {SavedJourney} journey */
export function logMarkdown({ name, log, hidden }) {
  const literal = (text = "") =>
    text
      .replace(/\s+/g, " ")
      .trim()
      .replace(/[\\`*_[\]<>&|~#]|^[-+](?= |-)/g, "\\$&")
      .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
  const item = (/** @type {LogLine} */ { label, dice, result, text, depth = 0 }) => {
    const lead = [literal(label), dice && `(${literal(dice)})`].filter(Boolean).join(" ");
    const words = [lead, result && `**${literal(result)}**`, literal(text)];
    return `${"  ".repeat(depth)}- ${words.filter(Boolean).join(" ")}`;
  };
  const entries = log.map(({ title, lines }) =>
    [`## ${literal(title)}\n`, ...openLines(lines, hidden).map(item)].join("\n"),
  );
  return [`# ${literal(name)}`, ...entries].join("\n\n") + "\n";
}
