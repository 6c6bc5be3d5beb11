// The log of the open episode, and the lines of any entry.

import { copyToClipboard } from "../../common/hand-over.js";
import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { knownLog } from "../campaign/known-log.js";
import { logMarkdown } from "../campaign/markdown.js";
import { playersView } from "../campaign/players-view.js";
import { box, card, keyed, pushButton, setting, showLatest } from "./fields.js";
import { metView } from "./met.js";
import { noteButton, noteView } from "./notes.js";

/** @import { KnownEntry } from "../campaign/known-log.js" */
/** @import { Tracker } from "../campaign/tracker.js" */
/** @import { LogLine } from "../engine/story.js" */
/** @import { Child } from "./fields.js" */

/**
 * @param {LogLine[]} lines
 * @param {(line: LogLine) => Child} [toolFor]
 */
export function linesView(lines, toolFor) {
  const items = lines.map((line) => {
    const { kind, label, dice, result, text, depth } = line;
    const thrown = dice && element("small", {}, ` ${dice}`);
    return element(
      "li",
      { "data-kind": kind, style: !!depth && `--depth: ${depth}` },
      label && element("span", { class: "line-label" }, label, thrown, " "),
      result && element("strong", {}, `${result} `),
      text && element("span", {}, text),
      toolFor?.(line),
      metView(line),
    );
  });
  // Changes stand side by side, and without a space they would be copied and read out as one word.
  return element("ul", { class: "lines" }, ...items.flatMap((item) => [item, " "]));
}

/** @param {Tracker} tracker */
export function logView(tracker) {
  const { log, state } = tracker.current;
  const known = knownLog(log, playersView.isOn);
  const input = element("input", {
    "data-key": "note",
    "aria-label": say("journey.note"),
    placeholder: say("journey.note"),
    autocomplete: "off",
  });
  // A half-written note outlasts a step, but is not shown to the players.
  input.dataset.players = `${playersView.isOn}`;
  const old = /** @type {HTMLInputElement | undefined} */ (keyed("note"));
  if (old?.dataset.players === input.dataset.players) input.value = old.value;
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
  return card(
    say("journey.log"),
    element("p", { class: "log-name" }, state.name),
    element("form", { class: "note-form", onsubmit }, input, add),
    known.length > 0 &&
      box("log-tools", ...copyAndPrint("log", () => logMarkdown(state.name, known))),
    known.length > 0 &&
      element("ol", { class: "steps-taken" }, ...known.map((entry) => entryView(tracker, entry))),
  );
}

/**
 * @param {Tracker} tracker
 * @param {KnownEntry} entry
 */
function entryView(tracker, { index, title, lines, note }) {
  const undoFromHere = () => {
    tracker.undo(index);
    // On a phone, Redo is far above the log, and a slip of the finger should be seen at once.
    keyed("redo")?.focus();
  };
  const label = { "aria-label": say("journey.undo_entry", { title }), class: "quiet" };
  const changeButton = (/** @type {LogLine} */ { typed, label }) => {
    if (typed === undefined) return false;
    const change = () => {
      tracker.changeRoll(index, typed);
      keyed("go")?.focus();
      showLatest();
    };
    return pushButton(`change-${index}-${typed}`, say("journey.change_roll"), change, {
      class: "quiet change-roll",
      "aria-label": say("journey.change_roll_of", { label, title }),
    });
  };
  return element(
    "li",
    { "data-notable": "" },
    element("h3", {}, title),
    box(
      "entry-tools",
      !playersView.isOn &&
        noteButton(`note-${index}`, title, note ?? "", (text) => tracker.annotate(index, text)),
      pushButton(`undo-${index}`, say("journey.undo_from"), undoFromHere, label),
    ),
    linesView(lines, changeButton),
    noteView(note),
  );
}

/**
 * @param {string} key
 * @param {() => string} markdown
 */
export function copyAndPrint(key, markdown) {
  const copy = pushButton(`${key}-copy`, say("journey.copy"), async () => {
    const text = markdown();
    if (await copyToClipboard(text)) {
      copy.textContent = say("journey.copied");
      setTimeout(() => (copy.textContent = say("journey.copy")), 2000);
    } else {
      const area = element("textarea", { readonly: true, rows: 8 }, text);
      copy.parentElement?.after(setting(say("journey.copy_by_hand"), area));
      area.select();
    }
  });
  return [copy, pushButton(`${key}-print`, say("journey.print"), () => print())];
}
