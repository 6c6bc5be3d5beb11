// Keeps the reader's place while the text makes way for the log, and wraps differently.

import { findAll } from "../core/dom.js";

/**
 * A lit row in view stays at its height in the window; or else the first text in view does.
 * @param {() => void} reflow
 */
export function keepPlace(reflow) {
  const top = (/** @type {Element} */ each) => each.getBoundingClientRect().top;
  const firstInView = (/** @type {string} */ selector) =>
    findAll(selector).find((each) => top(each) > 0 && top(each) < innerHeight);
  const place = firstInView(".lit") ?? firstInView("main :is(h1, h2, h3, p, li, tr)");
  const before = place ? top(place) : 0;
  reflow();
  if (place) scrollBy({ top: top(place) - before, behavior: "instant" });
}
