// The screen for play: every block as the site shows it, with its rollers.

import { byId, copyOf } from "../../common/elements.js";
import { element, findAll, siteAddress } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { makeRollers } from "../../site/rollers/buttons.js";
import { TABLE_CONTROLS } from "../../site/rollers/controls.js";
import { withBundle } from "../../site/session/session.js";
import { creditsOf } from "../layout/paper.js";
import { splitBlockName } from "../saved.js";

/** @import { Block } from "../blocks.js" */

/**
 * Only one part of the page has rollers at a time.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} parts
 */
export function showWithRollers(holder, parts) {
  for (const id of ["mine-play", "house-table"]) byId(id).replaceChildren();
  holder.append(...parts);
  TABLE_CONTROLS.length = 0;
  makeRollers();
  if (holder.querySelector(".flower")) withBundle("flower", (bundle) => bundle.addMarkers());
  for (const box of findAll(".rows, pre", holder))
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
}

/**
 * As templates/screen-page.html has it.
 * @param {string} screenTitle
 * @param {Block[]} blocks
 */
export function showPlay(screenTitle, blocks) {
  /** @type {HTMLElement[]} */
  const panels = [];
  for (const { name, title, body, table, place } of blocks) {
    const { kind, rest, startsPanel } = splitBlockName(name);
    if (startsPanel || !panels.length) {
      const heading = element(
        "h2",
        {},
        (kind === "inserts" ? title : startsPanel && rest) || screenTitle || say("print.screen"),
      );
      panels.push(
        element("section", { class: "panel" }, heading, element("div", { class: "blocks prose" })),
      );
    }
    if (!body) continue;
    const link = place
      ? element("a", { href: siteAddress(place.url, place.anchor) }, title)
      : title;
    const block = element(
      "div",
      { class: "block" },
      !table && element("h3", {}, link),
      ...copyOf(body).childNodes,
    );
    panels[panels.length - 1].lastElementChild?.append(block);
  }
  const credits = creditsOf(blocks.flatMap(({ place }) => place?.name ?? []));
  const empty = element("p", {}, say("mine.empty"));
  showWithRollers(byId("mine-play"), panels.length ? [...panels, credits] : [empty]);
}
