// Each table links to the one page that prints it as a list or as cards.

import { element, findAll, siteAddress } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { say } from "../core/strings.js";

export function addPrintLinks() {
  for (const { dataset, parentElement, firstElementChild } of findAll("[data-roller]")) {
    const table = TABLES.get(dataset.roller ?? "");
    if (!table) continue;
    const settings = new URLSearchParams({ table: table.id, home: table.home });
    const href = `${siteAddress("print-table.html")}#${settings}`;
    const title = say("pin.print", { name: table.title });
    const place = parentElement?.querySelector(":scope > figcaption") ?? firstElementChild;
    place?.append(element("a", { class: "print-link", href, title, "aria-label": title }));
  }
}
