// Gives each collection on the page its controls.

import { findAll } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { CollectionView } from "./view.js";

addEventListener("DOMContentLoaded", () => {
  const views = findAll("[data-collection]").flatMap((section) => {
    const table = TABLES.get(section.dataset.collection ?? "");
    return table ? [new CollectionView(section, table)] : [];
  });
  const reveal = () => {
    const anchor = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at") ?? "";
    for (const view of views) view.reveal(anchor);
  };
  addEventListener("popstate", () => views.forEach((view) => view.readAddress()));
  addEventListener("hashchange", reveal);
});
