// The form above a table. It shows Roll and one choice, and the rest wait behind More.

import { element, findAll } from "../../core/dom.js";
import { say } from "../../core/strings.js";

/**
 * `first` are always in view. Each of `waiting` is in view while More is open, or once it is kept.
 * @param {string} name The table's title.
 * @param {HTMLElement[]} first
 * @param {HTMLElement[]} waiting
 * @param {() => void} refresh Keeps again what is not at its default.
 */
export function controlRow(name, first, waiting, refresh) {
  const onclick = () => {
    more.ariaExpanded = `${form.classList.toggle("open")}`;
    for (const each of findAll(".kept", form)) each.classList.remove("kept");
    refresh();
  };
  const named = say("roller.more_named", { name });
  const more = element(
    "button",
    { class: "quiet more", "aria-label": named, "aria-expanded": "false", onclick },
    say("roller.more"),
  );
  const form = element(
    "form",
    {},
    element("div", { class: "first" }, element("div", {}, ...first), more),
    element("div", { class: "waiting" }, ...waiting),
  );
  return form;
}

/**
 * A control that is not at its default stays in view. It goes only when More is next closed, so
 * that it never vanishes from under a finger.
 * @param {HTMLElement} control
 */
export function keepInView(control) {
  control.classList.add("kept");
}

/**
 * The buttons that end the row, to which others may add.
 * @param {...HTMLElement} buttons
 */
export function actions(...buttons) {
  return element("div", { class: "actions" }, ...buttons);
}
