// The map in the Track view: where the party is, what it has seen, and turning aside.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { playersView } from "../journey/campaign/players-view.js";
import { hasArrived } from "../journey/route/legs.js";
import { planOf } from "../journey/route/plan.js";
import { pushButton, redraw } from "../journey/views/fields.js";
import { hexDetails } from "../map/hex-details.js";
import { isUnfound, knowledgeOf } from "../map/knowledge.js";
import { drawParty } from "../map/marks.js";
import { placeNote } from "../map/place-notes.js";
import { hexesVisited, isOnPath, legsBegun, routeHexes } from "../map/position.js";
import { sayOn } from "../map/wording.js";
import { extendRoute, routeFault } from "./extend.js";

/** @import { Tracker } from "../journey/campaign/tracker.js" */
/** @import { Leg } from "../journey/route/legs.js" */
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
    const { rules, episode, draft } = this.tracker;
    const region = episode && !draft && rules.maps?.regionOf(episode.state.route);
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

  /** @param {string} cardId */
  draw(cardId) {
    const { viewer, tracker } = this;
    const { rules, campaign } = tracker;
    const { state } = tracker.current;
    const { region } = viewer;
    const here = this.focus ?? "";
    viewer.showAs(knowledgeOf(state, region, playersView.isOn));
    const hex = viewer.cursor || here;
    drawParty(viewer, state);
    const { tools, hint } = this.choicesAt(hex);
    const ahead = { ...planOf(rules, state), route: state.route.slice(legsBegun(state)) };
    const fault = !playersView.isOn && routeFault(rules, region, ahead, "map.redrawn_ahead");
    const { button = false, note } = placeNote(campaign, viewer, hex, (changes) =>
      tracker.save(changes),
    );
    redraw(
      cardId,
      fault && element("p", { class: "fault" }, fault),
      ...hexDetails(region, hex, viewer.knowledge, ...tools, button),
      note,
      hint && element("p", { class: "hint" }, hint),
    );
  }

  /**
   * A party that is part-way across a hex, or along a path, finishes it, and turns aside from there.
   * @param {string} hex
   */
  choicesAt(hex) {
    const { rules, current } = this.tracker;
    const { state, attempt } = current;
    const { viewer } = this;
    const { players: hidden, found } = viewer.knowledge;
    if (attempt) return { tools: [], hint: say("map.answer_first") };
    const { route, values } = planOf(rules, state);
    const [begun, end = ""] = [legsBegun(state), routeHexes(route).at(-1)];
    const here = routeHexes(route)[begun];
    const kept = route.slice(0, begun);
    const offer = (/** @type {string} */ key, /** @type {Leg[] | undefined} */ legs) =>
      !!legs?.length && pushButton(key, say(key), () => this.reroute(legs));
    const { region } = viewer;
    const isHidden = !!region.key.get(hex)?.hidden && !found.includes(hex);
    const hidesWays = !!region.points?.exits(hex).some((exit) => isUnfound(region, exit, found));
    const words = say(isHidden ? "map.reveal" : "map.reveal_ways");
    const reveal =
      (isHidden || hidesWays) && !hidden && pushButton("map.reveal", words, () => this.reveal(hex));
    const heading = isOnPath(state) && say("map.on_path");
    const isMore = begun < route.length;
    if (hex === here) {
      const hint = heading || sayOn(region, hasArrived(state) ? "map.arrived" : "map.party_here");
      // Half-way across the last hex, a missing button would tell the players that it is the last.
      const mayStop = isMore || (hidden && !hasArrived(state));
      return { tools: [mayStop && offer("map.stop_here", kept), reveal], hint };
    }
    const direct = extendRoute(rules, viewer, { route: kept, values }, [here, hex], begun);
    const isAdded = isMore && hex !== end && !hidden;
    const later = isAdded && extendRoute(rules, viewer, { route, values }, [end, hex], begun);
    const tools = [
      offer("map.go_here", direct.route),
      later && offer("map.then_here", later.route),
      reveal,
    ];
    return { tools, hint: direct.fault || heading };
  }

  /** @param {Leg[]} route */
  reroute(route) {
    this.viewer.point("");
    const way = { leg: this.tracker.current.state.leg, route };
    this.tracker.edit({ way });
  }

  /** @param {string} hex For a place that the party is told of. */
  reveal(hex) {
    this.tracker.edit({ reveal: hex }, say("map.revealed"));
  }
}
