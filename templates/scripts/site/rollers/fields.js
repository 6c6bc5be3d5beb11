// Small form controls.

import { parseDice } from "../../core/dice.js";
import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { play } from "../play.js";

/** @import { RollRequest } from "../../core/roll/result.js" */

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
export function labelled(name, control) {
  return element("label", { class: "field" }, element("span", {}, name), control);
}

/**
 * `autocomplete` is off, or Back would restore an old value, with no event to tell of it.
 * @param {string} name
 * @param {[value: string, text: string][]} options
 * @param {(value: string) => void} chosen
 */
export function picker(name, options, chosen) {
  const select = element("select", {
    "aria-label": name,
    autocomplete: "off",
    onchange: () => chosen(select.value),
  });
  for (const [value, text] of options) select.add(new Option(text, value));
  return { select, field: labelled(name, select) };
}

/**
 * A button that rolls, named for what it rolls.
 * @param {string} text
 * @param {string} name
 * @param {() => RollRequest} request
 */
export function rollButton(text, name, request) {
  const attributes = {
    "aria-label": say("roller.roll_named", { name }),
    onclick: () => play(request()),
  };
  return element("button", attributes, text);
}

/**
 * Dice in text, as a button. Text that is not dice stays as it is.
 * Where `d6+d6` keeps the higher die, unlike dice get a button each.
 * @param {string} text
 * @returns {HTMLElement | string}
 */
export function diceButton(text) {
  const isPool = "keepHigher" in document.body.dataset && /^d\d+( ?\+ ?d\d+)+$/i.test(text);
  const parts = isPool ? text.split(/ ?\+ ?/) : [text];
  if (new Set(parts).size > 1)
    return element("span", {}, ...parts.flatMap((part) => ["+", diceButton(part)]).slice(1));
  const dice = parseDice(isPool ? `${parts.length}${parts[0]}kh1` : text);
  if (!dice) return text;
  const button = rollButton(text, text, () => ({ dice }));
  button.className = "dice";
  return button;
}
