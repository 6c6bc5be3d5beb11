// Opens and closes the log, whose code is loaded when it is first wanted.

import { onApproach } from "../core/dom.js";
import { withBundle } from "./session/session.js";

/** @param {boolean} [isOpen] */
export function toggleLog(isOpen) {
  withBundle("log", (log) => log.toggleLog(isOpen));
}

/** @param {HTMLElement} button */
export function startLogButton(button) {
  button.addEventListener("click", () => toggleLog());
  onApproach(button, () => withBundle("log"));
}
