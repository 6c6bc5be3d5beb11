// Sets up a map's own page, which follows the open campaign. The history holds the picked hex.

import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { playersView } from "../journey/campaign/players-view.js";
import { followPlayersView, showPlayersView } from "../journey/players-switch.js";
import { CampaignStore } from "../journey/storage/store.js";
import { redraw } from "../journey/views/fields.js";
import { hexDetails } from "./hex-details.js";
import { knowledgeOf } from "./knowledge.js";
import { drawParty } from "./marks.js";
import { placeNote } from "./place-notes.js";
import { MapViewer } from "./viewer.js";
import { nameOf, sayOn } from "./wording.js";

/** @param {string} hash The address of an entry in the key. */
function linkedBy(hash) {
  return new URLSearchParams(hash.replace(/^#(hex|place)-/, "$1=")).values().next().value;
}

/** @param {HTMLElement} page */
function startMapPage(page) {
  const [card] = findAll("#map-hex");
  const viewer = new MapViewer(page, (hex) => {
    history.replaceState({ ...history.state, hex }, "");
    drawCard(hex);
    card.scrollIntoView({ block: "nearest" });
  });
  const { region } = viewer;
  const store = new CampaignStore(page.dataset.rules ?? "");

  /** @param {string} hex */
  function drawCard(hex) {
    const { journey } = page.dataset;
    const href = `${journey}#${new URLSearchParams({ map: region.id, [region.points ? "places" : "hexes"]: hex })}`;
    const travel =
      !!journey && !viewer.knowledge.players && element("a", { href }, say("map.travel_from"));
    const { button = false, note } = placeNote(store.current, viewer, hex, (changes) => {
      const campaign = store.current;
      if (campaign) store.save({ ...campaign, ...changes });
      drawCard(hex);
    });
    const hint = element("p", { class: "hint" }, sayOn(region, "map.tap"));
    const details = hex
      ? [...hexDetails(region, hex, viewer.knowledge, travel, button), note]
      : [hint];
    redraw(card.id, ...details);
    for (const entry of findAll(".map-key > div", page)) {
      entry.ariaCurrent = entry.id === `${region.noun}-${hex}` ? "true" : null;
    }
  }

  function draw() {
    showPlayersView();
    const campaign = store.current;
    const state = campaign?.open.state;
    viewer.showAs(knowledgeOf(state, region, playersView.isOn));
    const here = drawParty(viewer, state);
    if (here) viewer.bringIntoView(here);
    const words =
      campaign &&
      here &&
      sayOn(region, "map.following", { ...state, name: campaign.name, here: nameOf(region, here) });
    redraw("map-journey", words && element("p", {}, words));
    const wanted = history.state?.hex ?? linkedBy(location.hash);
    const hex = viewer.pickable.includes(wanted) ? wanted : "";
    viewer.point(hex);
    if (hex) viewer.bringIntoView(hex);
    drawCard(hex);
  }

  for (const [hex, entry] of region.key) {
    const attributes = {
      value: hex,
      "aria-label": say("map.show_hex", { number: nameOf(region, hex) }),
    };
    const [term] = findAll("dt", entry.element);
    term.replaceChildren(element("button", attributes, term.textContent));
  }
  page.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest(".map-key dt button, .exits a");
    const hex = pressed?.getAttribute("value") ?? linkedBy(pressed?.getAttribute("href") ?? "");
    if (!hex || !region.key.has(hex)) return;
    event.preventDefault();
    viewer.pick(hex);
    viewer.bringIntoView(hex);
    viewer.panZoom.frame.focus({ preventScroll: true });
    viewer.panZoom.frame.scrollIntoView({ block: "nearest" });
  });
  store.stored.watch(() => {
    store.refresh();
    draw();
  });
  addEventListener("popstate", draw);
  followPlayersView(draw);
  page.classList.add("is-drawn");
  // The browser could not scroll to an entry of the key while the page was held back.
  page.querySelector(":target")?.scrollIntoView({ block: "nearest" });
}

// By then the dice in the key have become buttons.
addEventListener("DOMContentLoaded", () => findAll("#map-page").forEach(startMapPage));
