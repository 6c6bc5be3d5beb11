// Which turn it is, how much time has passed, and what the coming turns will bring.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { playersView } from "../campaign/players-view.js";
import { MINUTES_A_DAY, timeNow, turnNumber } from "../engine/time.js";
import { timeText } from "../engine/wording.js";
import { box } from "../views/fields.js";

/** @import { Tracker } from "../campaign/tracker.js" */

const SHOWN_TURNS = 6;

/**
 * Such as "1 h 10 min". No time at all has no words.
 * @param {number} minutes
 */
export function durationText(minutes) {
  const counts = {
    days: Math.floor(minutes / MINUTES_A_DAY),
    hours: Math.floor((minutes % MINUTES_A_DAY) / 60),
    minutes: Math.floor(minutes % 60),
    seconds: Math.round(minutes * 60) % 60,
  };
  return Object.entries(counts)
    .flatMap(([unit, count]) => (count ? say(`procedure.${unit}`, { count }) : []))
    .join(" ");
}

/** @param {Tracker} tracker */
export function turnsView({ rules, current: { state } }) {
  const { seconds = 0, checks = [] } = rules.turn ?? {};
  const [now, { day, watch }] = [turnNumber(state), timeNow(rules, state)];
  const time = durationText(((now - 1) * seconds) / 60);
  const facts = [
    time && say("procedure.passed", { time }),
    watch && say("journey.when", { day, watch: watch.title }),
    !watch && day > 1 && say("journey.day", { day }),
    ...rules.readings
      .filter(({ name }) => state.values[name])
      .map(({ name, title }) => `${title}: ${state.values[name]}`),
  ];
  const known = checks.filter(({ secret }) => !(secret && playersView.isOn));
  const first = now - ((now - 1) % SHOWN_TURNS);
  const turns = Array.from({ length: SHOWN_TURNS }, (_, index) => {
    const number = first + index;
    const due = known.filter(({ every }) => number % every === 0);
    return element(
      "li",
      { class: number < now && "past", "aria-current": number === now && "time" },
      element("b", {}, `${number}`),
      ...due.map(({ title }) => element("small", { title }, title)),
    );
  });
  return element(
    "section",
    { class: "journey-now" },
    box(
      "now-head turns-head",
      element("h2", {}, timeText(rules, state)),
      ...facts.map((fact) => !!fact && element("p", {}, fact)),
    ),
    element("ol", { class: "watches turn-strip" }, ...turns),
    rules.rooms && box("now-way", element("p", {}, rules.rooms.nameHere(state))),
  );
}
