// The party's counters and marks, each of which the Warden can correct on the spot.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { playersView } from "../campaign/players-view.js";
import { tellsLength } from "../engine/packing.js";
import { isPossible } from "../engine/procedure.js";
import { holds, valueIn } from "../engine/state.js";
import { levelText } from "../engine/wording.js";
import { startCorrecting } from "./form/drafts.js";
import { box, card, part, pushButton } from "./fields.js";

/** @import { Tracker } from "../campaign/tracker.js" */
/** @import { Counter } from "../engine/rules.js" */

/** @param {Tracker} tracker */
export function partyView(tracker) {
  const { rules } = tracker;
  const [{ state, attempt }, hidden] = [tracker.current, playersView.isOn];

  /**
   * @param {Counter[]} counters
   * @param {number} [index] Of a character; left out, the party as a whole.
   */
  const controls = (counters, index) => {
    const member = state.party[index ?? 0];
    const isShown = (/** @type {Counter} */ { title, section, personal, shown }) =>
      title &&
      section !== "traits" &&
      personal === (index !== undefined) &&
      holds(rules, state, shown, member);
    return counters.filter(isShown).map((counter) => {
      const value = Number(valueIn(rules, state, counter.name, member));
      const owner = index === undefined ? "" : member.id;
      const set = (/** @type {number} */ to) =>
        tracker.edit({ adds: { [owner]: { [counter.name]: to - value } } });
      const who = index === undefined ? "" : member.name;
      const isHidden = hidden && tellsLength(rules, state, counter.name);
      return counterControl(`now-${counter.name}-${index}`, counter, who, value, set, isHidden);
    });
  };

  /** @param {number} index */
  const freeActions = (index) =>
    rules.freeActions.map((action) => {
      const member = state.party[index];
      const act = () => {
        tracker.play({ free: { action: action.name, member: index } });
        if (tracker.current.attempt) part("track-turn").scrollIntoView({ block: "nearest" });
      };
      return pushButton(`free-${action.name}-${index}`, action.title, act, {
        class: "free-action",
        title: action.note || undefined,
        "aria-label": say("journey.label_for", { label: action.title, who: member.name }),
        disabled: !isPossible(rules, state, action, member),
      });
    });

  // Counters with named levels share a row with the free actions, which tend to use them up.
  const levelled = rules.counters.filter(({ levels }) => levels.length);
  const plain = rules.counters.filter(({ levels }) => !levels.length);
  const members = state.party.map(({ name }, index) => {
    const rows = [controls(plain, index), [...controls(levelled, index), ...freeActions(index)]]
      .filter((row) => row.length)
      .map((row) => box("counters", ...row));
    return element("li", {}, element("h3", {}, name), box("counter-rows", ...rows));
  });
  const stores = controls(rules.counters);
  const shared = stores.length > 0 && box("counters stores", ...stores);
  const personal = members.some((member) => member.querySelector(".counters"))
    ? element("ul", { class: "members" }, ...members)
    : element("p", { class: "member-names" }, state.party.map(({ name }) => name).join(", "));
  const supply = rules.counters.find(({ name }) => hidden && tellsLength(rules, state, name));
  const note = supply?.title && say("journey.supply_hidden", supply);
  // Half-way through a step, a correction would change what has been rolled already.
  return card(
    say("journey.party"),
    element(
      "fieldset",
      { disabled: !!attempt },
      // In short turns, the lights and the clocks are what the Warden looks at.
      ...(rules.turn ? [shared, personal] : [personal, shared]),
      note && element("p", { class: "action-note" }, note),
      pushButton("correct", say("journey.correct"), () => startCorrecting(tracker, false)),
    ),
  );
}

/**
 * @param {string} key
 * @param {Counter} counter
 * @param {string} who
 * @param {number} value
 * @param {(value: number) => void} set
 * @param {boolean} isHidden Then the count shows only once it has run out.
 */
function counterControl(key, counter, who, value, set, isHidden) {
  const { title, least, most, start, levels } = counter;
  const label = who ? say("journey.label_for", { label: title, who }) : title;
  if (most === 1 && !levels.length) {
    const pressed = { class: "mark", "aria-pressed": `${value > 0}`, "aria-label": label };
    return pushButton(key, title, () => set(1 - value), pressed);
  }
  const isAlarming = (value === most && start < most) || (value === least && start > least && !counter.isClock);
  const stepper = (
    /** @type {string} */ name,
    /** @type {string} */ sign,
    /** @type {number} */ to,
  ) => {
    const isPast = to < least || to > (most ?? Infinity);
    const attributes = {
      "aria-label": say(`journey.${name}`, { title: label }),
      "aria-disabled": isPast,
    };
    return pushButton(`${key}-${name}`, sign, () => isPast || set(to), attributes);
  };
  return element(
    "div",
    {
      class: `stepper${isAlarming ? " full" : ""}`,
      role: "group",
      "aria-label": label,
    },
    element("span", {}, title),
    stepper("less", "−", value - 1),
    isHidden && value > least ? element("b", {}, "?") : counterFace(counter, value),
    stepper("more", "+", value + 1),
  );
}

/**
 * A usage die has its die's outline, and a clock has its segments.
 * @param {Counter} counter
 * @param {number} value
 */
function counterFace(counter, value) {
  const text = levelText(counter, value);
  if (counter.dice.length) return element("b", { "data-die": value ? text : "" }, text);
  if (!counter.isClock) return element("b", {}, text);
  const words = say("journey.clock_count", { count: value, most: counter.most });
  const style = `--filled: ${value}; --segments: ${counter.most}`;
  return element(
    "b",
    { class: "clock-face", style, title: words },
    element("span", { class: "visually-hidden" }, words),
  );
}
