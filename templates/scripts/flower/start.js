// Puts a marker on each flower of the page.

import { findAll } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { sessionChanged } from "../site/session/events.js";
import { FlowerView } from "./view.js";

/** @type {FlowerView[]} */
const views = [];

/** My screen calls this too, whenever it has replaced its blocks. */
export function addMarkers() {
  const kept = views.filter(({ now }) => now.isConnected);
  for (const drawing of findAll(".flower:not(:has(.flower-status))")) {
    const table = TABLES.get(drawing.closest("figure")?.dataset.table ?? "");
    if (table?.flower) kept.push(new FlowerView(drawing, table, table.flower));
  }
  views.splice(0, views.length, ...kept);
  refreshMarkers();
}

function refreshMarkers() {
  for (const view of views) view.refresh();
}

sessionChanged.listen(refreshMarkers);
addEventListener("DOMContentLoaded", addMarkers);
