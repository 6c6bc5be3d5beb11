// A control for each field: boxes to tick for words, and two ends for numbers.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";

/** @import { CollectionQuery, Facet } from "./query.js" */

/**
 * `show` sets the control from the query, and `values` reads it.
 * @typedef {{view: HTMLElement, show: () => void, values: () => string[]}} Filter
 */

/**
 * @param {Facet} facet
 * @param {CollectionQuery} query
 * @returns {Filter}
 */
export function filterFor(facet, query) {
  const { label, numbers, options } = facet;
  const wanted = () => query.values(`.${label}`);
  const group = (/** @type {string} */ kind, /** @type {(Node | string)[]} */ controls) =>
    element("fieldset", { class: kind }, element("legend", {}, label), ...controls);
  if (numbers) {
    const known = numbers.filter((each) => each !== null).sort((a, b) => a - b);
    const ends = [known[0], known.at(-1) ?? 0].map((end, index) =>
      element("input", {
        type: "number",
        step: "any",
        placeholder: `${index ? Math.ceil(end) : Math.floor(end)}`,
        "aria-label": say(index ? "collection.most" : "collection.least", facet),
      }),
    );
    return {
      view: group("by-range", [ends[0], "–", ends[1]]),
      show: () => query.range(facet).forEach((end, index) => (ends[index].value = end)),
      values: () => (ends.some(({ value }) => value) ? [`${ends[0].value}..${ends[1].value}`] : []),
    };
  }
  if (options) {
    const boxes = options.map((value) => element("input", { type: "checkbox", value }));
    const labels = boxes.map((box) => element("label", {}, box, box.value));
    return {
      view: group("by-words", labels),
      show: () => boxes.forEach((box) => (box.checked = wanted().includes(box.value))),
      values: () => boxes.filter((box) => box.checked).map((box) => box.value),
    };
  }
  const input = element("input", { "aria-label": say("collection.contains", facet) });
  return {
    view: group("by-text", [input]),
    show: () => (input.value = wanted().join(" ")),
    values: () => [input.value.trim()],
  };
}
