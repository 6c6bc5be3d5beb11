// An entry's name and short form, as they follow a rolled result.

import { element, siteAddress } from "../core/dom.js";
import { say } from "../core/strings.js";
import { diceButton } from "../site/rollers/fields.js";

/** @import { EntryReference } from "../common/entries-in-result.js" */

const DICE = /(?<!\w)(\d{0,2}d(?:\d{1,3}|%)(?:[+-](?:\d{0,2}d)?\d{1,3})?)(?!\w)/;

/** @param {string} text */
function withDice(text) {
  return text.split(DICE).map((part, index) => (index % 2 ? diceButton(part) : part));
}

/** @param {EntryReference} entry */
export function shortFormView({ name, line, parted, url, anchor, file }) {
  const marks = { "data-entry": anchor, "data-file": file };
  const tag = element("span", { class: "secret-tag" }, say("secret.tag"));
  const parts = parted ? [...withDice(parted[0]), " ", tag, ...withDice(parted[1])] : withDice(line);
  return element(
    "p",
    { class: "short-form" },
    element("a", { class: "entry-link", href: siteAddress(url, anchor), ...marks }, name),
    " ",
    element("span", {}, ...parts),
  );
}
