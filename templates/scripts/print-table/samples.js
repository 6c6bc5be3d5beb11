// The samples that web/data/cards.py hands over, and how they are filled.

import { copyOf } from "../common/elements.js";
import { findAll } from "../core/dom.js";

/**
 * @typedef {object} CardSheet
 * @property {number} width
 * @property {number} height
 * @property {number} holds
 * @property {number} largest The size of type, in points.
 * @property {boolean} hasCredit If not, each card has it.
 * @property {string} styles
 * @property {string} html
 */
/**
 * @typedef {object} Samples
 * @property {string} list
 * @property {string} face
 * @property {Record<string, Record<string, CardSheet>>} sizes By card size, then by paper.
 * @property {number} usualRolls
 * @property {number} most
 * @property {string} styles
 */

/**
 * Puts a copy of a part in its place for each item, so with no items the part is removed.
 * @template T
 * @param {Element} holder
 * @param {string} selector
 * @param {T[]} items
 * @param {(copy: HTMLElement, item: T) => void} fill
 */
export function repeat(holder, selector, items, fill = (copy, item) => setText(copy, `${item}`)) {
  for (const sample of findAll(selector, holder).slice(0, 1)) {
    for (const item of items) {
      const copy = copyOf(sample);
      fill(copy, item);
      sample.before(copy, " ");
    }
    sample.remove();
  }
}

/**
 * @param {Element | null} part
 * @param {string} text
 */
export function setText(part, text) {
  if (part) part.textContent = text;
}

/**
 * For a part that starts with a label, and ends with its value.
 * @param {Element} part
 * @param {string[]} pair
 */
export function fillPair({ firstElementChild: label, lastChild: value }, [name, text]) {
  for (const [node, words] of /** @type {const} */ ([
    [label, name],
    [value, text],
  ])) {
    if (node) node.textContent = (node.textContent ?? "").replace("-", () => words);
  }
}
