// The map in the Track view: where the party is, what it has seen, and turning aside.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { planOf } from "../journey/logic/plan.js";
import { hasArrived } from "../journey/logic/state.js";
import { pushButton, redraw } from "../journey/views/fields.js";
import { hexDetails } from "../map/hex-details.js";
import { discovery } from "./discoveries.js";
import { extendRoute } from "./extend.js";
import { drawRoute } from "../map/marks.js";
import { hexesSeen, hexesVisited, legsBegun, routeHexes } from "../map/position.js";
import { redrawnHex } from "./routes.js";

/** @import { Leg } from "../journey/logic/state.js" */
/** @import { Tracker } from "../journey/tracker.js" */
/** @import { MapViewer } from "../map/viewer.js" */

export class TrackMap {
  /**
   * @param {Tracker} tracker
   * @param {MapViewer[]} viewers
   */
  constructor(tracker, viewers) {
    this.tracker = tracker;
    this.viewers = viewers;
    this.viewer = viewers[0];
  }

  /** The viewer to show, if the open journey is on a map. */
  choose() {
    const { rules, journey, draft } = this.tracker;
    const region = journey && !draft && rules.maps?.regionOf(journey.state.route);
    const viewer = this.viewers.find((each) => each.region === region);
    this.viewer = viewer ?? this.viewer;
    return viewer;
  }

  /** The hex to keep in view. */
  get focus() {
    return hexesVisited(this.tracker.current.state).at(-1);
  }

  /** A tap only looks, so that a slip of the finger changes nothing. */
  pick() {
    this.tracker.rules.maps?.draw();
    this.viewer.holder.querySelector(".hex-tools")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} hidden The players' view is the tracker's own, which hides the length too. */
  showPlayers(hidden) {
    this.tracker.change({ hidden });
  }

  /** @param {string} cardId */
  draw(cardId) {
    const { viewer } = this;
    const { state, hidden } = this.tracker.current;
    const [here = "", hex] = [this.focus, viewer.cursor];
    viewer.showAs({ players: hidden, found: state.found ?? [], seen: hexesSeen(state) });
    drawRoute(
      viewer,
      hexesVisited(state),
      hidden ? [] : routeHexes(state.route).slice(legsBegun(state)),
    );
    const { tools, hint } = this.choicesAt(hex || here, here);
    const redrawn = !hidden && redrawnHex(viewer.region, state.route.slice(legsBegun(state)));
    redraw(
      cardId,
      !!redrawn && element("p", { class: "fault" }, say("map.redrawn_ahead", { hex: redrawn })),
      ...hexDetails(viewer.region, hex || here, viewer.knowledge, ...tools),
      hint && element("p", { class: "hint" }, hint),
    );
  }

  /**
   * A party that is part-way across a hex finishes it, and turns aside from there.
   * @param {string} hex
   * @param {string} here
   */
  choicesAt(hex, here) {
    const { rules, current } = this.tracker;
    const { state, hidden, attempt } = current;
    const { region } = this.viewer;
    if (attempt) return { tools: [], hint: say("map.answer_first") };
    const { route, values } = planOf(rules, state);
    const [begun, end = ""] = [legsBegun(state), routeHexes(route).at(-1)];
    const kept = route.slice(0, begun);
    const offer = (/** @type {string} */ key, /** @type {Leg[] | undefined} */ legs) =>
      !!legs?.length && pushButton(key, say(key), () => this.reroute(legs));
    const isHidden = !!region.key.get(hex)?.hidden && !state.found?.includes(hex);
    const reveal =
      isHidden && !hidden && pushButton("map.reveal", say("map.reveal"), () => this.reveal(hex));
    const isMore = begun < route.length;
    if (hex === here) {
      const hint = say(hasArrived(state) ? "map.arrived" : "map.party_here");
      // Half-way across the last hex, a missing button would tell the players that it is the last.
      const mayStop = isMore || (hidden && !hasArrived(state));
      return { tools: [mayStop && offer("map.stop_here", kept), reveal], hint };
    }
    const direct = extendRoute(rules, region, { route: kept, values }, [here, hex], begun);
    const isAdded = isMore && hex !== end && !hidden;
    const later = isAdded && extendRoute(rules, region, { route, values }, [end, hex], begun);
    const tools = [
      offer("map.go_here", direct.route),
      later && offer("map.then_here", later.route),
      reveal,
    ];
    const isUnseen = hidden && !this.viewer.knowledge.seen?.has(hex);
    return { tools, hint: isUnseen && direct.fault ? say("map.no_way", { hex }) : direct.fault };
  }

  /** @param {Leg[]} route */
  reroute(route) {
    this.viewer.point("");
    this.tracker.correct(Object.assign(this.tracker.correction(), { route }));
  }

  /** @param {string} hex For a place that the party is told of. */
  reveal(hex) {
    const { state, log } = this.tracker.current;
    const { found, lines } = discovery(this.viewer.region, state, hex);
    const entry = { kind: "free", title: say("map.revealed"), lines, before: state };
    this.tracker.goOnWith({ state: { ...state, found }, log: [...log, entry], undone: [] });
  }
}
