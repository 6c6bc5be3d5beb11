// Says once that work is in no backup, if the browser will not promise to keep it.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { hasWorkInNoBackup, readReminder, saveBackup } from "./backed-up.js";
import { askButton, IS_FRAMED, isKept } from "./keeping.js";
import { storedReminder } from "./things/reminder.js";

/** The reminder waits for a pause, so that it does not interrupt typing. */
const PAUSE_MS = 2_000;

/** @type {Promise<boolean> | undefined} */
let kept;
let timer = 0;

/** core/storage.js calls this whenever work is opened or stored. */
export function watchOverWork() {
  kept ??= isKept();
  clearTimeout(timer);
  // A hidden tab draws no frame, so the one reminder is not spent where nobody sees it.
  timer = setTimeout(async () => (await kept) || requestAnimationFrame(remind), PAUSE_MS);
}

function remind() {
  const reminder = readReminder();
  if (reminder.told || !hasWorkInNoBackup()) return;
  if (!storedReminder.write({ ...reminder, told: true })) return;

  const main = document.querySelector("main") ?? document.body;
  /** Scrolls by as much as the page grows or shrinks, so that nothing moves under a finger. */
  const inPlace = (/** @type {() => void} */ change) => {
    const before = main.getBoundingClientRect().bottom;
    change();
    scrollBy({ top: main.getBoundingClientRect().bottom - before, behavior: "instant" });
  };
  const close = () => inPlace(() => note.remove());
  const save = () => {
    saveBackup();
    close();
  };
  const text = element("p", { "aria-live": "polite" });
  const buttons = element(
    "div",
    { class: "backup-buttons" },
    element("button", { class: "primary", onclick: save }, say("backup.save")),
    askButton(close),
    element("button", { class: "quiet", onclick: close }, say("backup.no_thanks")),
  );
  const attributes = { class: "backup-reminder", "aria-label": say("backup.title") };
  const note = element("section", attributes, text, buttons);
  inPlace(() => {
    main.prepend(note);
    text.append(say(IS_FRAMED ? "backup.remind_framed" : "backup.remind"));
  });
}
