// The search field. Its code is loaded when a reader first comes near it.

import { onApproach, shortenPlaceholderToFit } from "../core/dom.js";
import { loadBundle } from "../core/lazy-bundle.js";
import { say } from "../core/strings.js";
import { announce } from "./rollers/tray.js";

/** @import { SearchBox } from "../search/box.js" */

/**
 * Returns the form's field.
 * @param {HTMLElement} form
 */
export function startSearch(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  /** @type {SearchBox | undefined} */
  let box;
  /** @param {(box: SearchBox) => unknown} [use] */
  const withBox = (use) =>
    loadBundle("search").then(
      (search) => use?.((box ??= new search.SearchBox(form, input))),
      () => {
        form.classList.remove("busy");
        if (use) announce(say("roller.not_loaded"));
      },
    );
  shortenPlaceholderToFit(input);
  onApproach(form, () => withBox());
  input.addEventListener("input", () => {
    form.classList.add("busy");
    withBox((box) => box.typed());
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    withBox((box) => box.submit());
  });
  return input;
}
