// Results as a list to tick off.

import { element } from "../core/dom.js";
import { parsed } from "../browser-print/print-page.js";
import { fillPair, repeat, setText } from "./samples.js";

/** @import { Pages } from "../browser-print/pages.js" */
/** @import { PrintedEntry } from "./entries.js" */

/**
 * @param {Pages} pages
 * @param {string} sample
 * @param {string} title
 * @param {string} about
 * @param {PrintedEntry[]} entries
 */
export function addList(pages, sample, title, about, entries) {
  const list = parsed(sample);
  setText(list.querySelector("h1"), title);
  setText(list.querySelector(".where"), about);
  repeat(list, ".result", entries, (copy, { corner, text, fields, meaning, tallies }) => {
    setText(copy.querySelector(".count"), corner);
    repeat(copy, "p:not([class])", text ? [text] : []);
    repeat(copy, ".fields", fields.length ? [fields] : [], (p) =>
      repeat(p, "span", fields, fillPair),
    );
    repeat(copy, ".tallies", tallies.length ? [tallies] : [], (p) => p.replaceChildren(...tallies));
    repeat(copy, ".meaning", meaning ? [meaning] : []);
  });
  pages.head = `${title} · ${about}`;
  pages.add(element("section", { class: "page" }, ...list.children));
}
