// Puts a marker on each flower of the page.

import { findAll } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { sessionChanged } from "../site/session/events.js";
import { FlowerView } from "./view.js";

addEventListener("DOMContentLoaded", () => {
  for (const drawing of findAll(".flower")) {
    const table = TABLES.get(drawing.closest("figure")?.dataset.table ?? "");
    if (!table?.flower) continue;
    const view = new FlowerView(drawing, table, table.flower);
    sessionChanged.listen(() => view.refresh());
    view.refresh();
  }
});
