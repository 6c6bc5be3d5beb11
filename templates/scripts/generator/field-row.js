// One labelled field of a generator's card.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";

/** @import { FieldResult } from "../core/roll/result.js" */

const LOCK = `<rect x="5" y="11" width="14" height="9" rx="2"/><path class="shackle" d="M8 11V8a4 4 0 0 1 8 0v3"/>`;
const REROLL = `<path d="M19 12a7 7 0 1 1-2.5-5.4L19 9m0-5v5h-5"/>`;

export class FieldRow {
  /**
   * @param {string} label
   * @param {Node | string} tag What marks a secret field.
   * @param {() => void} reroll
   * @param {() => void} onLockPressed
   */
  constructor(label, tag, reroll, onLockPressed) {
    this.isLocked = false;
    this.value = element("span", { class: "value" });
    this.lock = iconButton(say("generator.lock_named", { name: label }), LOCK, () => {
      this.setLocked(!this.isLocked);
      onLockPressed();
    });
    this.reroll = iconButton(say("generator.reroll_named", { name: label }), REROLL, reroll);
    const detail = element("dd", {}, tag, this.value, this.reroll, this.lock);
    this.element = element("div", {}, element("dt", {}, label), detail);
  }

  /** @param {boolean} isLocked */
  setLocked(isLocked) {
    this.isLocked = this.reroll.disabled = isLocked;
    this.lock.ariaPressed = `${isLocked}`;
    this.element.classList.toggle("locked", isLocked);
  }

  /**
   * A field with no dice of its own only follows others, so it has nothing to lock or reroll.
   * @param {FieldResult} [field]
   */
  show(field) {
    const hasDice = Boolean(field?.totals.length);
    this.value.textContent = field?.text ?? "";
    this.element.classList.toggle("follows", !hasDice);
    this.setLocked(this.isLocked && hasDice);
  }
}

/**
 * @param {string} name
 * @param {string} shapes
 * @param {() => void} onclick
 */
function iconButton(name, shapes, onclick) {
  const button = element("button", { class: "quiet", "aria-label": name, title: name, onclick });
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
  return button;
}
