// What is in one hex or at one point, as far as the reader may know it.

import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { loadOnApproach } from "../site/rollers/buttons.js";
import { rollButton } from "../site/rollers/fields.js";
import { numberOf } from "./wording.js";

/** @import { Knowledge } from "./knowledge.js" */
/** @import { Region } from "./region.js" */

/**
 * Its place and its terrain, in a few words.
 * @param {Region} region
 * @param {string} hex
 * @param {Knowledge} knowledge
 */
export function hexSummary({ key, terrainAt }, hex, { players, found, seen }) {
  if (players && seen && !seen.has(hex)) return say("map.unseen");
  const entry = key.get(hex);
  const isHidden = entry?.hidden && !found.includes(hex);
  const place = isHidden && players ? [] : [entry?.name];
  const remark = isHidden && !players && say("map.hidden").toLowerCase();
  const words = [...place, terrainAt.get(hex)?.name, remark].filter(Boolean).join(", ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * The key's text and the encounters are for the Warden alone, as on paper.
 * @param {Region} region
 * @param {string} hex
 * @param {Knowledge} knowledge
 * @param {...(HTMLElement | false)} tools
 */
export function hexDetails(region, hex, knowledge, ...tools) {
  const text = !knowledge.players && region.key.get(hex)?.element.querySelector(".text");
  const exits = !knowledge.players && region.key.get(hex)?.element.querySelector(".exits");
  const rolls = knowledge.players ? [] : (region.terrainAt.get(hex)?.rolls ?? []);
  const buttons = rolls.map(({ title, request }) => {
    const button = rollButton(say("roller.roll_named", { name: title }), title, () => request);
    button.dataset.key = `map-roll-${request.table}`;
    loadOnApproach(button, request);
    return button;
  });
  return [
    element(
      "h2",
      {},
      element("span", {}, numberOf(region, hex, knowledge)),
      ` ${hexSummary(region, hex, knowledge)}`,
    ),
    element("div", { class: "hex-tools" }, ...tools, ...buttons),
    ...(text && text.textContent ? [element("p", {}, workingCopy(text))] : []),
    ...(exits ? [workingCopy(exits)] : []),
  ];
}

/**
 * A copy has no listeners, so its dice press those of the original.
 * @param {Element} original
 */
function workingCopy(original) {
  const copy = /** @type {Element} */ (original.cloneNode(true));
  const buttons = findAll("button", original);
  for (const [index, button] of findAll("button", copy).entries()) {
    button.onclick = () => buttons[index].click();
  }
  return copy;
}
