// All that a journey asks of its maps. Only a page that has a map loads this folder, so the
// journey's own scripts reach it through `rules.maps`, and never import it.

import { findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { MOST_LEGS, planOf, withDefaults } from "../journey/route/plan.js";
import { part } from "../journey/views/fields.js";
import { exploredOn, hasSeen, knowledgeOf, knownPart } from "../map/knowledge.js";
import { hexesVisited, isOnPath, routeHexes, routeNames } from "../map/position.js";
import { MapViewer } from "../map/viewer.js";
import { nameOf } from "../map/wording.js";
import { discovery, linesOnEntering } from "./discoveries.js";
import { exitsFor, legsBetween, readLegs } from "./paths.js";
import { PlanMap } from "./plan-map.js";
import { mappedRouteList } from "./route-list.js";
import { wayBetween, withHexes } from "./routes.js";
import { TrackMap } from "./track-map.js";

/** @import { Tracker } from "../journey/campaign/tracker.js" */
/** @import { Rules } from "../journey/engine/rules.js" */
/** @import { State } from "../journey/engine/state.js" */
/** @import { LogLine, Story } from "../journey/engine/story.js" */
/** @import { Leg, Plan } from "../journey/route/legs.js" */
/** @import { PlanDraft } from "../journey/route/plan-draft.js" */
/** @import { Planner } from "../journey/views/planner.js" */

export class JourneyMaps {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    /** @type {{plan: PlanMap, track: TrackMap} | undefined} */
    this.views = undefined;
    /** The view, journey and hex that the map was last moved to. */
    this.shown = "";
    /** Whether the dice in the keys have become buttons, which happens only on the page. */
    this.isReady = false;
    /** @type {MapViewer[]} */
    this.viewers = findAll(".journey-map").map(
      (holder) => new MapViewer(holder, (hex) => this.views?.[this.viewName].pick(hex)),
    );
  }

  get viewName() {
    return part("track").hidden ? "plan" : "track";
  }

  /**
   * @param {Planner} planner
   * @param {Tracker} tracker
   */
  follow(planner, tracker) {
    const { viewers } = this;
    this.views = { plan: new PlanMap(planner, viewers), track: new TrackMap(tracker, viewers) };
    addEventListener("DOMContentLoaded", () => {
      this.isReady = true;
      this.draw();
    });
  }

  /** A map is drawn once, and moved to the view that is open. */
  draw() {
    if (!this.views || !this.isReady) return;
    const { plan, track } = this.views;
    const { campaign } = track.tracker;
    const [view, place] = [this.views[this.viewName], part(`${this.viewName}-map`)];
    const viewer = view.choose();
    for (const each of this.viewers) {
      each.holder.hidden = each !== viewer;
      if (each === viewer) continue;
      each.showAs(plan.knowledge(each.region));
      each.marks.replaceChildren();
      findAll(".hex-card", each.holder)[0].replaceChildren();
    }
    if (!viewer) return;
    if (viewer.holder.parentNode !== place) place.append(viewer.holder);
    const shown = [place.id, campaign?.id, view.focus].join();
    const [hasMoved, { box }] = [shown !== this.shown, viewer.panZoom];
    if (hasMoved) viewer.point((view === plan && view.focus) || "");
    this.shown = shown;
    const hadFocus = viewer.holder.contains(document.activeElement);
    view.draw(findAll(".hex-card", viewer.holder)[0].id);
    if ((hasMoved || box !== viewer.panZoom.box) && view.focus) viewer.bringIntoView(view.focus);
    if (hadFocus && !viewer.holder.contains(document.activeElement)) {
      viewer.panZoom.frame.focus({ preventScroll: true });
    }
  }

  /** @param {string} hash The planner's address. */
  readStart(hash) {
    this.views?.plan.readStart(hash);
  }

  /**
   * What the reader knows of the map that a route is on.
   * @param {Leg[]} route
   */
  knowledgeFor(route) {
    const region = this.regionOf(route);
    return region && this.views?.plan.knowledge(region, routeHexes(route)[0]);
  }

  /** @param {Leg[]} route */
  entersFog(route) {
    const [region, knowledge] = [this.regionOf(route), this.knowledgeFor(route)];
    return !!region && !!knowledge && knownPart(region, route, knowledge).isCut;
  }

  /**
   * What a hex or a point is called, on the map that a route is on.
   * @param {Leg[]} route
   * @param {string} id
   */
  nameOn(route, id) {
    const region = this.regionOf(route);
    return region && nameOf(region, id);
  }

  /**
   * The quickest way over the hexes that the party has seen.
   * @param {State} state
   */
  wayHome(state) {
    const region = this.regionOf(state.route);
    const explored = region && exploredOn(state, region.id);
    if (!explored) return undefined;
    const [{ values }, known] = [planOf(this.rules, state), knowledgeOf(state, region, true)];
    if (region.points) {
      const route = legsBetween(this.rules, values, region, [explored.at, explored.home], known);
      return route.length ? withDefaults(this.rules, { route, values }) : route;
    }
    const isSeen = (/** @type {string} */ hex) => hasSeen(known, hex);
    const way = wayBetween(this.rules, values, region, explored.at, explored.home, isSeen);
    return withHexes(region, [], way);
  }

  /** @param {Leg[]} route Nothing if it has no map, or its map has left the site. */
  regionOf(route) {
    const region = this.region(route[0]?.["@map"]);
    return region && routeHexes(route).length ? region : undefined;
  }

  /** @param {unknown} id */
  region(id) {
    return this.viewers.find(({ region }) => region.id === id)?.region;
  }

  /**
   * The legs of an address such as #map=fens&hexes=0101,0402. Gaps are filled the quickest way.
   * @param {string} hash
   * @param {Plan["values"]} values
   * @param {Set<string>} faults Added to.
   * @returns {Leg[]}
   */
  readRoute(hash, values, faults) {
    const given = new URLSearchParams(hash.slice(1));
    const stops = (given.get("hexes") ?? given.get("places"))?.match(/[^,\s-]+/g) ?? [];
    const name = given.get("map") ?? this.viewers[0].region.id;
    const region = this.region(name);
    if (stops.length && !region) faults.add(say("map.unknown_map", { name }));
    if (!region) return [];
    if (region.points) {
      const paths = given.get("paths")?.split(",") ?? [];
      return readLegs(
        this.rules,
        values,
        region,
        { stops: stops.slice(0, MOST_LEGS + 2), paths },
        faults,
      );
    }
    /** @type {string[]} */
    const hexes = [];
    for (const hex of stops.slice(0, MOST_LEGS + 2)) {
      const from = hexes.at(-1) ?? hex;
      const way = region.terrainAt.has(hex)
        ? wayBetween(this.rules, values, region, from, hex)
        : [];
      if (!way.length) {
        faults.add(say("map.unknown_hex", { hex }));
        break;
      }
      hexes.push(...(hexes.length ? way.slice(1) : way));
    }
    const legs = withHexes(region, [], hexes);
    const aim = given.get("aim") ?? "";
    return legs.length && region.terrainAt.has(aim)
      ? legs.with(-1, { ...legs.at(-1), "@aim": aim })
      : legs;
  }

  /** @param {Leg[]} route */
  addressPairs(route) {
    const region = this.regionOf(route);
    if (!region) return [];
    if (region.points) {
      const hasChoice = route.some((leg) => exitsFor(region, leg).length > 1);
      const paths = hasChoice ? [["paths", ...route.map((leg) => leg["@path"])]] : [];
      return [["map", region.id], ["places", ...routeHexes(route)], ...paths];
    }
    const aim = route.at(-1)?.["@aim"];
    return [["map", region.id], ["hexes", ...routeHexes(route)], ...(aim ? [["aim", aim]] : [])];
  }

  /** @type {(key: string, draft: PlanDraft, first: number, changed: () => void) => HTMLElement | undefined} */
  routeList(key, draft, first, changed) {
    const region = this.regionOf(draft.route);
    const knowledge = this.knowledgeFor(draft.route);
    return region && knowledge && mappedRouteList(region, knowledge, key, draft, first, changed);
  }

  /**
   * @param {State} before
   * @param {State} after
   */
  enteredLines(before, after) {
    const region = this.regionOf(after.route);
    return region ? linesOnEntering(region, before, after) : [];
  }

  /**
   * Where a changed route leads. It is secret, as the way ahead is in the players' view.
   * @param {Leg[]} route
   * @returns {LogLine[]}
   */
  goalLines(route) {
    const hex = routeNames(route).at(-1);
    return hex ? [{ kind: "say", text: say("map.goal", { hex }), secret: true }] : [];
  }

  /**
   * The step `reveal`, or the Warden's telling of a place.
   * @param {State} state Changed.
   * @param {Story} [story]
   * @param {string} [hex]
   */
  search(state, story, hex = isOnPath(state) ? "" : hexesVisited(state).at(-1)) {
    const region = this.regionOf(state.route);
    if (!region || !hex) return;
    const { found, lines } = discovery(region, state, hex);
    state.found = found;
    story?.tell(state, ...lines);
  }
}
