// The map in the Plan view, on which a route is laid by tapping.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { playersView } from "../journey/campaign/players-view.js";
import { planAddress, readPlan } from "../journey/route/plan.js";
import { box, part, pushButton, redraw, selectField } from "../journey/views/fields.js";
import { hexDetails } from "../map/hex-details.js";
import {
  exploredAfter,
  exploredOn,
  knowledgeFrom,
  knowledgeOf,
  knownPart,
} from "../map/knowledge.js";
import { drawRoute } from "../map/marks.js";
import { routeHexes } from "../map/position.js";
import { nameOf, sayOn } from "../map/wording.js";
import { extendRoute, routeFault } from "./extend.js";

/** @import { Leg } from "../journey/route/legs.js" */
/** @import { Planner } from "../journey/views/planner.js" */
/** @import { Knowledge } from "../map/knowledge.js" */
/** @import { Region } from "../map/region.js" */
/** @import { MapViewer } from "../map/viewer.js" */

export class PlanMap {
  /**
   * @param {Planner} planner
   * @param {MapViewer[]} viewers
   */
  constructor(planner, viewers) {
    this.planner = planner;
    this.viewers = viewers;
    this.viewer = viewers[0];
    /** The first hex of a route that has no second yet. */
    this.start = "";
    this.fault = "";
  }

  /** @param {string} hash Without one, the plan starts where the party stands. */
  readStart(hash) {
    const given = new URLSearchParams(hash.slice(1));
    const state = this.planner.tracker.campaign?.open.state;
    const [map, party] =
      (!hash && state && Object.entries(exploredAfter(state) ?? {}).at(-1)) || [];
    this.viewer = this.viewerFor(map ?? given.get("map"));
    const hex =
      (this.viewer.region.id === map ? party?.at : (given.get("hexes") ?? given.get("places"))) ??
      "";
    [this.start, this.fault] = [this.viewer.region.terrainAt.has(hex) ? hex : "", ""];
  }

  /**
   * A party that is new to a map knows only what lies around its start. Points leave no fog to
   * tap, so there it starts with the players' printed map.
   * @param {Region} region
   * @param {string} [start]
   * @returns {Knowledge}
   */
  knowledge(region, start) {
    const [state, players] = [this.planner.tracker.campaign?.open.state, playersView.isOn];
    if (state && exploredOn(state, region.id)) return knowledgeOf(state, region, players);
    if (region.points) return knowledgeOf(undefined, region, players);
    return knowledgeFrom({ visited: start ? [start] : [] }, region, players);
  }

  /** @param {unknown} id */
  viewerFor(id) {
    return this.viewers.find(({ region }) => region.id === id) ?? this.viewer;
  }

  get hexes() {
    const laid = routeHexes(this.planner.plan.route);
    return laid.length || !this.start ? laid : [this.start];
  }

  /** The viewer to show. */
  choose() {
    return (this.viewer = this.viewerFor(this.planner.plan.route[0]["@map"]));
  }

  /** @param {string} hex Tapping the route's end takes it back. */
  pick(hex) {
    const { planner, hexes, viewer } = this;
    const end = hexes.at(-1);
    if (!end) return this.lay([], hex);
    if (hex === this.focus) return this.stepBack();
    const plan = { ...planner.plan, route: planner.plan.route.slice(0, hexes.length - 1) };
    const { route, fault } = extendRoute(planner.rules, viewer, plan, [end, hex]);
    if (route) return this.lay(route);
    this.fault = fault;
    planner.rules.maps?.draw();
  }

  stepBack() {
    const { route } = this.planner.plan;
    const { hexes, isCut } = knownPart(this.viewer.region, route, this.viewer.knowledge);
    const kept = route.slice(0, Math.max(0, hexes.length - (isCut ? 1 : 2)));
    this.lay(
      kept.map((leg) => Object.fromEntries(Object.entries(leg).filter(([key]) => key !== "@aim"))),
      kept.length ? "" : hexes[0],
    );
  }

  /**
   * @param {Leg[]} route With no legs, the plan goes back to a list without a map.
   * @param {string} start
   */
  lay(route, start = "") {
    const { planner, viewer } = this;
    const { rules, plan } = planner;
    [this.start, this.fault] = [start, ""];
    planner.show({ ...plan, route: route.length ? route : readPlan(rules, "").plan.route });
    if (!start) return;
    const place = new URLSearchParams({
      map: viewer.region.id,
      [viewer.region.points ? "places" : "hexes"]: start,
    });
    planner.address = `${planAddress(rules, planner.plan)}&${place}`;
  }

  /** @param {string} cardId */
  draw(cardId) {
    const { viewer, viewers, hexes } = this;
    const { region } = viewer;
    const { rules, plan } = this.planner;
    const knowledge = this.knowledge(region, hexes[0]);
    // A refusal that the Warden was given may name what the players have not seen.
    if (knowledge.players !== viewer.knowledge.players) this.fault = "";
    viewer.showAs(knowledge);
    const known = knownPart(region, plan.route, knowledge);
    const route = plan.route.slice(0, Math.max(0, known.hexes.length - 1));
    const fault = this.fault || routeFault(rules, region, { ...plan, route }, "map.redrawn");
    const [at, goal] = [hexes[0], known.goal].map((hex) =>
      viewer.pickable.find((id) => id === hex),
    );
    drawRoute(viewer, { at, ahead: route, goal });
    part("plan").classList.toggle("has-only-start", hexes.length === 1);
    const change = (/** @type {string} */ id) => {
      this.viewer = this.viewerFor(id);
      this.lay([]);
    };
    const maps = viewers.map((each) => ({ name: each.region.id, title: each.region.title }));
    redraw(
      "plan-route",
      viewers.length > 1
        ? selectField("map", say("map.which"), maps, region.id, change)
        : element("h2", {}, region.title),
    );
    redraw(
      cardId,
      fault
        ? element("p", { class: "fault", role: "alert" }, fault)
        : element(
            "p",
            { class: "hint" },
            sayOn(region, ["map.tap_start", "map.tap_goal"][hexes.length] ?? "map.tap_on", {
              hex: at ? nameOf(region, at) : say("map.unnamed"),
            }),
          ),
      hexes.length > 0 &&
        box(
          "hex-tools route-tools",
          pushButton("map-back", say("map.step_back"), () => this.stepBack()),
          pushButton("map-clear", say("map.clear"), () => this.lay([])),
        ),
      ...(viewer.cursor ? hexDetails(region, viewer.cursor, viewer.knowledge) : []),
    );
  }

  /** The hex to keep in view. */
  get focus() {
    const { route } = this.planner.plan;
    return (playersView.isOn && route.at(-1)?.["@aim"]) || this.hexes.at(-1);
  }
}
