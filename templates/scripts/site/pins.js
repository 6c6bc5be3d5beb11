// Pins lead to My screen with the address of what to add. All else happens there.

import { element, findAll, MY_SCREEN, siteAddress } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { say } from "../core/strings.js";

/** The menu has it, unless the author has a page of that name. It holds this page's address. */
const page = findAll("[data-pins]")[0]?.dataset.pins;

// From disk, My screen can read a page only by opening it in a frame.
if (window.name === "wardenpress:pinned" && location.protocol === "file:") {
  parent.postMessage(document.body.innerHTML, "*");
  window.stop();
}

/**
 * @param {string} name
 * @param {string} block A table's id, or an address from the site's root.
 * @param {string} [text] Words beside its icon.
 */
export function pinButton(name, block, text) {
  const title = say("pin.named", { name });
  const onclick = () =>
    location.assign(`${siteAddress(MY_SCREEN)}#add=${encodeURIComponent(block)}`);
  const attributes = { class: "pin", title, "aria-label": title, onclick };
  return page ? element("button", attributes, text) : "";
}

export function addPins() {
  for (const each of findAll("main > .prose :is(h2, h3)[id]")) {
    // Or the pin's name would be read as part of the heading.
    each.ariaLabel = each.textContent;
    each.append(pinButton(each.textContent, `${page}#${each.id}`));
  }
  // A table that is only read has no controls for its pin to wait among.
  for (const each of findAll("figure[data-table]:not(:has(.actions)) .title")) {
    const id = each.closest("figure")?.dataset.table ?? "";
    each.parentElement?.append(pinButton(each.textContent, id));
  }
  for (const place of findAll("[data-roller]")) {
    const table = TABLES.get(place.dataset.roller ?? "");
    const [actions] = findAll(".actions", place);
    if (table) actions?.append(pinButton(table.title, table.id, say("pin.add")));
  }
}
