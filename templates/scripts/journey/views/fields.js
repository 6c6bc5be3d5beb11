// Form controls. Each has a key, by which it keeps the focus when its part of the page is redrawn.

import { element, findAll } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { named } from "../engine/rules.js";

/** @import { Choice, Counter } from "../engine/rules.js" */

/** @typedef {Node | string | false | null | undefined} Child */

const MOST_TYPED = 1e6;

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} key */
export function keyed(key) {
  return findAll("[data-key]").find(({ dataset }) => dataset.key === key);
}

/**
 * @param {string} id
 * @param {...Child} children
 */
export function redraw(id, ...children) {
  const focused = findAll(":focus", part(id))[0]?.dataset.key;
  const wasOpen = new Map(
    [...part(id).querySelectorAll("details")].map(({ dataset, open }) => [dataset.fold, open]),
  );
  part(id).replaceChildren(...children.filter((child) => !!child).map((child) => child || ""));
  for (const fold of part(id).querySelectorAll("details")) {
    fold.open = wasOpen.get(fold.dataset.fold) ?? fold.open;
  }
  if (focused) keyed(focused)?.focus({ preventScroll: true });
}

/**
 * On a phone, what happened may lie below the screen's edge, and an encounter would be missed.
 * The page moves up to show it, but never so far that the next button or question is lost.
 */
export function showLatest() {
  scrollBy(0, Math.max(0, part("track-latest").getBoundingClientRect().bottom - innerHeight));
  part("track-turn").scrollIntoView({ block: "nearest" });
}

/**
 * Gives fields the values of their like in `fresh`. Unlike a redraw, it is safe while typing.
 * @param {HTMLElement} fresh
 */
export function refill(fresh) {
  const shown = new Map(findAll("[data-key]").map((field) => [field.dataset.key, field]));
  for (const field of findAll("input, select", fresh)) {
    const old = shown.get(field.dataset.key);
    const { value, checked } = /** @type {HTMLInputElement} */ (field);
    if (old && !old.matches("input:focus")) Object.assign(old, { value, checked });
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Parameters<typeof element>[1]} attributes
 */
export function pushButton(key, text, onclick, attributes = {}) {
  return element("button", { "data-key": key, onclick, ...attributes }, text);
}

/**
 * @param {string} key
 * @param {Child[]} summary
 * @param {...Child} children
 */
export function foldOut(key, summary, ...children) {
  const head = element("summary", { "data-key": key }, ...summary);
  return element("details", { "data-fold": key }, head, ...children);
}

/**
 * @param {string} title
 * @param {HTMLElement} control
 */
export function setting(title, control) {
  return element("label", { class: "setting" }, element("span", {}, title), control);
}

/**
 * @param {string} key
 * @param {string} title
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {string} [note]
 */
export function tickField(key, title, checked, change, note) {
  const box = element("input", { type: "checkbox", "data-key": key, checked });
  box.onchange = () => change(box.checked);
  const words = element("span", {}, title, note && element("small", {}, note));
  return element("label", { class: "tick" }, box, words);
}

/**
 * @param {string} key
 * @param {string} title
 * @param {{name: string, title: string}[]} options
 * @param {unknown} value
 * @param {(name: string) => unknown} change
 */
export function selectField(key, title, options, value, change) {
  const list = options.map(({ name, title }) =>
    element("option", { value: name, selected: name === value }, title),
  );
  const select = element("select", { "data-key": key }, ...list);
  select.onchange = () => change(select.value);
  return setting(title, select);
}

/** @type {(...field: Parameters<typeof selectField>) => HTMLElement} */
export const radioField = (key, title, options, value, change) => {
  const radios = options.map(({ name, title }) => {
    const state = { checked: name === value, onchange: () => change(name) };
    const identity = { name: key, value: name, "data-key": `${key}:${name}` };
    const radio = element("input", { type: "radio", ...identity, ...state });
    return element("label", {}, radio, element("span", {}, title));
  });
  const group = element("div", { class: "segments" }, ...radios);
  return element("fieldset", { class: "setting" }, element("legend", {}, title), group);
};

/**
 * A tick box, a row of buttons or a list, whichever suits the options.
 * @param {string} key
 * @param {Choice} choice
 * @param {unknown} value
 * @param {(name: string) => unknown} change
 * @returns {HTMLElement}
 */
export function choiceField(key, { title, options, note }, value, change) {
  if (options.length === 2 && named(options, "yes") && named(options, "no")) {
    return tickField(key, title, value === "yes", (on) => change(on ? "yes" : "no"), note);
  }
  const isShort = options.length <= 4 && options.map((each) => each.title).join("").length <= 30;
  const field = (isShort ? radioField : selectField)(key, title, options, value, change);
  if (note) field.append(element("small", {}, note));
  return field;
}

/**
 * It reports only numbers that are allowed; its form refuses the others.
 * @param {string} key
 * @param {string} title
 * @param {{value: number, min: number, max?: number, step?: string}} limits
 * @param {(value: number) => unknown} change
 */
export function numberField(key, title, { max = MOST_TYPED, ...limits }, change) {
  const input = element("input", {
    type: "number",
    required: true,
    "data-key": key,
    max,
    ...limits,
  });
  input.oninput = () => input.validity.valid && change(input.valueAsNumber);
  return setting(title, input);
}

/**
 * @param {string} key
 * @param {Counter} counter
 * @param {number} value
 * @param {(value: number) => unknown} change
 */
export function counterField(key, { title, least, most, levels }, value, change) {
  const set = (/** @type {number | boolean | string} */ to) => change(Number(to));
  const options = levels.map((level, index) => ({ name: `${least + index}`, title: level }));
  if (options.length) return selectField(key, title, options, `${value}`, set);
  if (most === 1) return tickField(key, title, value > 0, set);
  return numberField(key, title, { value, min: least, max: most ?? undefined }, set);
}

/**
 * A counter's field that does not show its count. Left empty, it changes nothing.
 * @param {string} key
 * @param {Counter} counter
 * @param {Record<string, number>} edited Changed by the field.
 */
export function hiddenCounterField(key, { name, title, least, most }, edited) {
  const limits = { min: least, max: most ?? MOST_TYPED, value: edited[name] };
  const placeholder = say("journey.count_hidden");
  const input = element("input", { type: "number", "data-key": key, placeholder, ...limits });
  input.oninput = () => {
    if (input.value && input.validity.valid) edited[name] = input.valueAsNumber;
    else delete edited[name];
  };
  return setting(title, input);
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return element("section", { class: "journey-card" }, element("h2", {}, title), ...children);
}

/**
 * @param {string} name
 * @param {...Child} children
 */
export function box(name, ...children) {
  return element("div", { class: name }, ...children);
}
