// The Warden's note on a step or a place, with the button that opens it for writing.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { pushButton } from "./fields.js";

/** @type {Map<string, string>} Notes that are being written, which outlast a redraw. */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {string} title Of what it is on.
 * @param {string} text
 * @param {(text: string) => void} save Empty text removes the note.
 */
export function noteButton(key, title, text, save) {
  const label = say("journey.note_on", { title });
  const id = `${key} ${title}`;
  const write = (takesFocus = true) => {
    const named = { "aria-label": label, "data-key": key };
    const area = element("textarea", { rows: 2, ...named }, unsaved.get(id) ?? text);
    area.oninput = () => unsaved.set(id, area.value);
    const cancel = () => {
      unsaved.delete(id);
      form.remove();
      button.hidden = false;
      button.focus();
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      unsaved.delete(id);
      area.focus();
      save(area.value.trim());
    };
    const form = element(
      "form",
      { class: "note-editor", onsubmit },
      area,
      element("button", { type: "submit", class: "primary" }, say("journey.save_note")),
      element("button", { onclick: cancel }, say("journey.cancel")),
    );
    button.hidden = true;
    button.closest("[data-notable]")?.append(form);
    if (takesFocus) area.focus();
    area.setSelectionRange(area.value.length, area.value.length);
  };
  const button = pushButton(key, say("journey.note"), () => write(), {
    class: "quiet",
    "aria-label": label,
  });
  // The editor goes beside the button, which is not yet in the page.
  if (unsaved.has(id)) queueMicrotask(() => write(button.matches(":focus")));
  return button;
}

/** @param {string | undefined} text */
export function noteView(text) {
  return !!text && element("p", { class: "warden-note" }, text);
}
