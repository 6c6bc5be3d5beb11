// Each table links to the one page that prints it as a list or as cards.

import { element, findAll, siteAddress } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { say } from "../core/strings.js";

export function addPrintLinks() {
  for (const place of findAll("[data-roller]")) {
    const table = TABLES.get(place.dataset.roller ?? "");
    if (!table) continue;
    const settings = new URLSearchParams({ table: table.id, home: table.home });
    const href = `${siteAddress("print-table.html")}#${settings}`;
    const title = say("pin.print", { name: table.title });
    const attributes = { class: "print-link", href, title, "aria-label": title };
    findAll(".actions", place)[0]?.append(element("a", attributes, say("pin.print_short")));
  }
}
