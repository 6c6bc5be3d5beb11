// The ways from a journey's page to its sheet, which prints from the browser.

import { findAll } from "../../core/dom.js";

/** @param {Record<string, string>} settings */
export function sheetAddress(settings) {
  return `${findAll("[data-sheet]")[0]?.dataset.sheet}#${new URLSearchParams(settings)}`;
}

/** @param {string} address The plan's. */
export function linkSheets(address) {
  const plan = address.slice(1);
  for (const link of findAll("[data-sheet] a")) {
    link.setAttribute(
      "href",
      sheetAddress("preroll" in link.dataset ? { preroll: "", plan } : { plan }),
    );
  }
}
