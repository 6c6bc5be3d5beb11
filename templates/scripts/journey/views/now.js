// When and where the party is.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { playersView } from "../campaign/players-view.js";
import { valueIn } from "../engine/state.js";
import { crawlOf } from "../route/crawls.js";
import { hasArrived, legHere } from "../route/legs.js";
import { optionsText, progressText } from "../route/wording.js";
import { box } from "./fields.js";

/** @import { Tracker } from "../campaign/tracker.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */

const MOST_PIPS = 30;

/** @param {Tracker} tracker */
export function nowView(tracker) {
  const { rules } = tracker;
  const [{ state }, hidden] = [tracker.current, playersView.isOn];
  const watches = rules.watches.map(({ title, night }, index) => {
    const isNow = index === state.watch && !state.dawn;
    const kind = [index < state.watch && "past", night && "night"].filter(Boolean).join(" ");
    return element("li", { class: kind, "aria-current": isNow && "time" }, title);
  });
  const readings = rules.readings
    .filter(({ name }) => state.values[name] && !state.dawn)
    .map(({ name, title }) =>
      element("p", {}, `${title} `, element("b", {}, `${state.values[name]}`)),
    );
  const { legsAreAreas, measure } = crawlOf(rules);
  const isLong =
    !legsAreAreas && (hidden ? state.leg > 0 : state.route.length > 1) && !hasArrived(state);
  const leg = isLong ? `${say("journey.pointcrawl_leg", { number: state.leg + 1 })}: ` : "";
  const [done, all] = measure(state);
  const style = `--done: ${hasArrived(state) ? 1 : done / all}; --pips: ${all > MOST_PIPS ? 1 : all}`;
  const ground = groundFacts(rules, state, hidden)
    .filter(([, words]) => words)
    .map(([caption, words]) => element("p", {}, `${caption} `, element("b", {}, words)));
  return element(
    "section",
    { class: "journey-now" },
    box("now-head", element("h2", {}, say("journey.day", state)), ...readings),
    element("ol", { class: "watches" }, ...watches),
    box("now-way", element("p", {}, leg + progressText(rules, state, hidden))),
    !hidden && element("div", { class: "way", style }),
    ground.length > 0 && box("now-ground", ...ground),
  );
}

/**
 * The ground under the party and, among hexes, the ground ahead.
 * @param {Rules} rules
 * @param {State} state
 * @param {boolean} hidden
 * @returns {[caption: string, words: string][]}
 */
function groundFacts(rules, state, hidden) {
  const { leg, progress, route } = state;
  if (!crawlOf(rules).legsAreAreas) {
    return hidden || hasArrived(state) ? [] : [[say("journey.this_leg"), groundText(rules, state)]];
  }
  const hasSetOut = leg > 0 || progress > 0;
  const next = hasSetOut ? legHere(rules, state) + 1 : 0;
  // Part-way through a hex there may be no next, and a missing line would give that away.
  const showsNext = next < route.length && !(hidden && progress > 0);
  return [
    [say("journey.this_hex"), hasSetOut ? groundText(rules, state) : ""],
    [say("journey.next_hex"), showsNext ? groundText(rules, state, next) : ""],
  ];
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {number} [leg] If not the one that the party stands in.
 */
function groundText(rules, state, leg) {
  return optionsText(rules, (name) => valueIn(rules, state, name, state.party[0], leg));
}
