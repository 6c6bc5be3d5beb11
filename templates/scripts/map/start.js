// Sets up a map's own page. The address holds the players' view, and the history the picked hex.

import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { hexDetails } from "./hex-details.js";
import { drawRoute } from "./marks.js";
import { MapJourneys } from "./party.js";
import { hexesSeen, hexesVisited } from "./position.js";
import { MapViewer } from "./viewer.js";

/** @param {HTMLElement} page */
function startMapPage(page) {
  const [card] = findAll("#map-hex");
  const viewer = new MapViewer(page, {
    picked(hex) {
      history.replaceState({ ...history.state, hex }, "");
      drawCard(hex);
      card.scrollIntoView({ block: "nearest" });
    },
    viewChosen: (players) => setInAddress("players", players ? "yes" : ""),
  });
  const { region } = viewer;
  const journeys = new MapJourneys(page.dataset.rules ?? "", region, followAddress);

  /**
   * @param {string} name
   * @param {string} value
   */
  function setInAddress(name, value) {
    const address = new URL(location.href);
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
    history.replaceState(history.state, "", address);
    followAddress();
  }

  /** @param {URLSearchParams} given */
  function drawView(given) {
    const players = given.has("players");
    const journey = players ? journeys.followed(given.get("journey")) : undefined;
    const state = journey?.state;
    viewer.showAs({ players, found: state?.found ?? [], seen: state && hexesSeen(state) });
    const visited = state ? hexesVisited(state) : [];
    drawRoute(viewer, visited, []);
    for (const hex of visited.slice(-1)) viewer.bringIntoView(hex);
    const [place] = findAll("#map-journey");
    const choose = (/** @type {string} */ id) => {
      setInAddress("journey", id);
      findAll("select", place)[0].focus();
    };
    place.replaceChildren(
      players && journeys.all.length ? journeys.field(journey?.id, choose) : "",
    );
  }

  /** @param {string} hex */
  function drawCard(hex) {
    const { journey } = page.dataset;
    const href = `${journey}#${new URLSearchParams({ map: region.id, hexes: hex })}`;
    const travel =
      !!journey && !viewer.knowledge.players && element("a", { href }, say("map.travel_from"));
    const hint = element("p", { class: "hint" }, say("map.tap"));
    card.replaceChildren(...(hex ? hexDetails(region, hex, viewer.knowledge, travel) : [hint]));
    findAll(".map-key > [aria-current]", page)[0]?.removeAttribute("aria-current");
    region.key.get(hex)?.element.setAttribute("aria-current", "true");
  }

  function followAddress() {
    drawView(new URLSearchParams(location.search));
    const wanted = history.state?.hex ?? /^#hex-(\d+)/.exec(location.hash)?.[1];
    const hex = region.terrainAt.has(wanted) ? wanted : "";
    viewer.point(hex);
    if (hex) viewer.bringIntoView(hex);
    drawCard(hex);
  }

  for (const [hex, entry] of region.key) {
    const onclick = () => {
      viewer.pick(hex);
      viewer.bringIntoView(hex);
      viewer.panZoom.frame.focus({ preventScroll: true });
      viewer.panZoom.frame.scrollIntoView({ block: "nearest" });
    };
    const label = { "aria-label": say("map.show_hex", { number: hex }) };
    findAll("dt", entry.element)[0].replaceChildren(element("button", { onclick, ...label }, hex));
  }
  addEventListener("popstate", followAddress);
  followAddress();
}

// By then the dice in the key have become buttons.
addEventListener("DOMContentLoaded", () => findAll("#map-page").forEach(startMapPage));
