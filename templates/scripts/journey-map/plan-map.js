// The map in the Plan view, on which a route is laid by tapping.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { planAddress, readPlan } from "../journey/logic/plan.js";
import { box, part, pushButton, redraw, selectField } from "../journey/views/fields.js";
import { hexDetails } from "../map/hex-details.js";
import { extendRoute } from "./extend.js";
import { drawRoute } from "../map/marks.js";
import { hexesSeen, routeHexes } from "../map/position.js";
import { redrawnHex } from "./routes.js";

/** @import { Leg, State } from "../journey/logic/state.js" */
/** @import { Planner } from "../journey/views/planner.js" */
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
    this.players = false;
    /** @type {State | undefined} That of the open journey, while its length is hidden. */
    this.hiddenState = undefined;
    this.readStart();
    addEventListener("hashchange", () => this.readStart());
  }

  readStart() {
    const given = new URLSearchParams(location.hash.slice(1));
    this.viewer = this.viewerFor(given.get("map"));
    const hex = given.get("hexes") ?? "";
    [this.start, this.fault] = [this.viewer.region.terrainAt.has(hex) ? hex : "", ""];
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
    if (end === hex) return this.stepBack();
    const plan = { ...planner.plan, route: planner.plan.route.slice(0, hexes.length - 1) };
    const { route, fault } = extendRoute(planner.rules, viewer.region, plan, [end, hex]);
    if (route) return this.lay(route);
    this.fault = fault;
    planner.rules.maps?.draw();
  }

  stepBack() {
    const { planner, hexes } = this;
    this.lay(
      planner.plan.route.slice(0, Math.max(0, hexes.length - 2)),
      hexes.length === 2 ? hexes[0] : "",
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
    const place = new URLSearchParams({ map: viewer.region.id, hexes: start });
    history.replaceState(history.state, "", `${planAddress(rules, planner.plan)}&${place}`);
  }

  /** @param {boolean} players */
  showPlayers(players) {
    this.players = players;
    this.planner.rules.maps?.draw();
  }

  /** @param {string} cardId */
  draw(cardId) {
    const { viewer, viewers, hexes, players } = this;
    const { region, cursor } = viewer;
    const redrawn = redrawnHex(region, this.planner.plan.route);
    const fault = this.fault || (redrawn && say("map.redrawn", { hex: redrawn }));
    const state = this.hiddenState?.route[0]["@map"] === region.id ? this.hiddenState : undefined;
    viewer.showAs({ players, found: state?.found ?? [], seen: state && hexesSeen(state) });
    drawRoute(viewer, hexes.slice(0, 1), hexes);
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
        : element("p", { class: "hint" }, say(hexes.length ? "map.tap_on" : "map.tap_start")),
      hexes.length > 0 &&
        box(
          "hex-tools route-tools",
          pushButton("map-back", say("map.step_back"), () => this.stepBack()),
          pushButton("map-clear", say("map.clear"), () => this.lay([])),
        ),
      ...(cursor ? hexDetails(region, cursor, viewer.knowledge) : []),
    );
  }

  /** The hex to keep in view. */
  get focus() {
    return this.hexes.at(-1);
  }
}
