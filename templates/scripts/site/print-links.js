// Each table links to the one page that prints it as a list or as cards.

import { element, findAll, siteAddress } from "../core/dom.js";
import { TABLES, tablesReached } from "../core/loaded-tables.js";
import { say } from "../core/strings.js";
import { foldCase } from "../core/table.js";
import { choosingTables, optionFor } from "./session/choices.js";
import { sessionChanged } from "./session/events.js";
import { picksOn } from "./session/picks.js";
import { session } from "./session/stored-session.js";

/** @import { TableData } from "../core/table.js" */

const PAGE_SETTINGS = "table home as paper size rolls seed column variant modifier".split(" ");

export function addPrintLinks() {
  /** @type {(() => void)[]} */
  const updates = [];
  for (const place of findAll("[data-roller]")) {
    const table = TABLES.get(place.dataset.roller ?? "");
    if (!table) continue;
    const title = say("pin.print", { name: table.title });
    const attributes = { class: "print-link", title, "aria-label": title };
    const link = element("a", attributes, say("pin.print_short"));
    const update = () => (link.href = printAddress(table));
    // The tables that this one rolls may load later, and bring choices of their own.
    for (const type of ["pointerdown", "click"]) link.addEventListener(type, update);
    updates.push(update);
    findAll(".actions", place)[0]?.append(link);
  }
  let shown = "";
  sessionChanged.listen(() => {
    const before = shown;
    shown = JSON.stringify([session.choices, session.picks]);
    if (shown !== before) for (const update of updates) update();
  });
}

/**
 * The address carries what the controls show, for this table and for those that it rolls.
 * @param {TableData} table
 */
function printAddress({ id, home }) {
  const settings = new URLSearchParams({ table: id, home });
  // Until something is set, no table needs to be searched.
  const rolls = Object.keys({ ...session.choices, ...session.picks }).length ? [{ table: id }] : [];
  for (const each of choosingTables(rolls).reverse()) {
    const option = optionFor(session.choices, each);
    if (option) settings.set(choiceKey(each.choice ?? ""), option);
  }
  for (const each of tablesReached(rolls)) {
    const { column, variant, modifier } = picksOn(each, session.picks);
    for (const [name, value] of Object.entries({ column, variant, modifier })) {
      const key = each.id === id ? name : `${each.id}:${name}`;
      if (value !== undefined) settings.set(key, `${value}`);
    }
  }
  return `${siteAddress("print-table.html")}#${settings}`;
}

/**
 * A choice goes by its name in the address, unless one of the page's own settings does.
 * @param {string} choice
 */
export function choiceKey(choice) {
  const name = foldCase(choice);
  return PAGE_SETTINGS.includes(name) ? `choice:${name}` : name;
}
