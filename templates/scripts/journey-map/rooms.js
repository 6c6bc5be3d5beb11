// A procedure's party on a map of points. The engine reaches it only through `rules.rooms`.

import { findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { playersView } from "../journey/campaign/players-view.js";
import { deedsFor, isPossible } from "../journey/engine/procedure.js";
import { part, pushButton, redraw } from "../journey/views/fields.js";
import { hexDetails } from "../map/hex-details.js";
import { isUnfound, knowledgeOf } from "../map/knowledge.js";
import { drawParty } from "../map/marks.js";
import { placeNote } from "../map/place-notes.js";
import { MapViewer } from "../map/viewer.js";
import { nameOf } from "../map/wording.js";
import { discovery } from "./discoveries.js";

/** @import { Tracker } from "../journey/campaign/tracker.js" */
/** @import { State } from "../journey/engine/state.js" */
/** @import { Turn } from "../journey/engine/steps.js" */
/** @import { Story } from "../journey/engine/story.js" */
/** @import { Explored } from "../map/knowledge.js" */

export class Rooms {
  /** @type {Tracker | undefined} It is set once the dice in the key have become buttons. */
  tracker = undefined;
  /** The room that the map was last moved to. */
  shown = "";

  constructor() {
    this.viewer = new MapViewer(findAll(".journey-map")[0], () => this.draw());
    this.region = this.viewer.region;
    this.entrance = [...this.region.key].find(([, { hidden }]) => !hidden)?.[0] ?? "";
    part("room-card").onclick = (event) => {
      const link = /** @type {Element} */ (event.target).closest(".exits a");
      if (!link) return;
      event.preventDefault();
      this.viewer.pick(link.getAttribute("href")?.split("#place-")[1] ?? "");
    };
  }

  /**
   * @param {State} state
   * @returns {Explored}
   */
  explored(state) {
    const home = this.entrance;
    return state.explored?.[this.region.id] ?? { home, at: home, visited: [home], found: [] };
  }

  /**
   * This map stays first, since the next journey starts on the last one.
   * @param {State} state
   * @param {Partial<Explored>} changes
   */
  remember(state, changes) {
    const own = { [this.region.id]: { ...this.explored(state), ...changes } };
    state.explored = { ...own, ...state.explored, ...own };
  }

  /**
   * A party whose room has been taken off the map is put at the entrance.
   * @param {State} state
   */
  fit(state) {
    const { at } = this.explored(state);
    this.enter(state, this.region.key.has(at) ? at : this.entrance);
  }

  /**
   * @param {State} state
   * @param {string} at
   * @param {Story} [story]
   */
  enter(state, at, story) {
    const { visited, found } = this.explored(state);
    const { text, hidden } = this.region.key.get(at) ?? {};
    this.remember(state, {
      at,
      visited: [...new Set([...visited, at])],
      found: hidden ? [...new Set([...found, at])] : found,
    });
    const label = say("procedure.room");
    story?.tell(state, { kind: "roll", label, result: nameOf(this.region, at) });
    if (text && !visited.includes(at)) story?.tell(state, { kind: "say", text, secret: true });
  }

  /**
   * The ways out that the party knows of.
   * @param {State} state
   */
  exits(state) {
    const { at, found } = this.explored(state);
    const exits = this.region.points?.exits(at) ?? [];
    return exits.filter((exit) => !isUnfound(this.region, exit, found));
  }

  /**
   * No step depends on the room, so the forecast, which has no story, stays where it is.
   * @param {Turn} turn
   * @param {number} rooms
   */
  move(turn, rooms) {
    const { state, story, resolver } = turn;
    for (let moved = 0; story && moved < rooms; moved++) {
      const ways = [...new Set(this.exits(state).map(({ to }) => to))];
      const answers = [...ways.map((to) => nameOf(this.region, to)), say("procedure.stay")];
      const question = { text: say("procedure.where_to"), answers, assumed: 0 };
      const to = ways.find((each) => each === turn.goal) ?? ways[resolver.ask(question)];
      turn.goal = undefined;
      if (!to) return;
      this.enter(state, to, story);
    }
  }

  /**
   * @param {State} state
   * @param {Story} [story]
   * @param {string} [room] If not the party's own.
   */
  search(state, story, room = this.explored(state).at) {
    const { found, lines } = discovery(this.region, state, room);
    this.remember(state, { found: [...new Set([...this.explored(state).found, ...found])] });
    story?.tell(state, ...lines);
  }

  /** @param {State} state */
  nameHere(state) {
    return nameOf(this.region, this.explored(state).at);
  }

  /** @param {Tracker} tracker */
  follow(tracker) {
    addEventListener("DOMContentLoaded", () => {
      this.tracker = tracker;
      this.draw();
    });
  }

  draw() {
    const { tracker, viewer, region } = this;
    if (!tracker) return;
    const state = tracker.episode?.state;
    viewer.showAs(knowledgeOf(state, region, playersView.isOn));
    const here = drawParty(viewer, state);
    if (!state || !here) return redraw("room-card");
    if (here !== this.shown) {
      viewer.point("");
      viewer.bringIntoView((this.shown = here));
    }
    const room = viewer.cursor || here;
    const { button = false, note } = placeNote(tracker.campaign, viewer, room, (changes) =>
      tracker.save(changes),
    );
    const tools = tracker.current.attempt ? [] : this.toolsFor(tracker, room);
    redraw("room-card", ...hexDetails(region, room, viewer.knowledge, ...tools, button), note);
  }

  /**
   * @param {Tracker} tracker
   * @param {string} room
   */
  toolsFor(tracker, room) {
    const { rules, current } = tracker;
    const { state } = current;
    const { at } = this.explored(state);
    const action = [tracker.intention().action, ...rules.actions].find(
      (each) => each?.moves && isPossible(rules, state, each),
    );
    const isNear = this.exits(state).some(({ to }) => to === room);
    const hides = this.exits(state).length !== this.region.points?.exits(at).length;
    /** @type {(key: string, act: () => void) => HTMLElement} */
    const tool = (key, act) => pushButton(key, say(key), act);
    const go = () => tracker.play({ deeds: deedsFor(rules, state, action), goal: room });
    const reveal = () => tracker.edit({ reveal: room }, say("map.revealed"));
    const isWarden = !playersView.isOn;
    return [
      !!action && isNear && tool("map.go_here", go),
      isWarden && room !== at && tool("procedure.put_here", () => tracker.edit({ room })),
      isWarden && room === at && hides && tool("map.reveal_ways", reveal),
    ];
  }
}
