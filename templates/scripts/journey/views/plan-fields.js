// The fields for a route and its conditions, in the planner and in the tracker's form.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { MOST_LEGS, suitLeg } from "../logic/plan.js";
import { choicesIn } from "../logic/rules.js";
import { choose } from "../logic/state.js";
import { nearest } from "../logic/steps.js";
import { box, card, choiceField, keyed, pushButton } from "./fields.js";

/** @import { Choice, Rules } from "../logic/rules.js" */
/** @import { State } from "../logic/state.js" */

/**
 * The legs or hexes from `first` on, to change, add to and remove.
 * @param {string} key
 * @param {Rules} rules
 * @param {State} state Changed by the fields.
 * @param {number} first
 * @param {() => void} changed
 */
export function routeFields(key, rules, state, first, changed) {
  const legs = state.route.map((options, leg) => {
    const title = say(`journey.${rules.kind}_leg`, { number: leg + 1 });
    const fields = choicesIn(rules, "route").map((choice, index, all) =>
      choiceField(`${key}-${choice.name}-${leg}`, choice, options[choice.name], (option) => {
        choose(rules, state, choice.name, option, leg);
        // Only the choices after it follow suit, so that any combination can be reached.
        suitLeg(
          rules,
          state,
          leg,
          all.slice(0, index + 1).map(({ name }) => name),
        );
        changed();
      }),
    );
    const remove = () => {
      state.route = state.route.toSpliced(leg, 1);
      changed();
      keyed(`${key}-add`)?.focus();
    };
    const isFixed =
      state.route.length === 1 || leg < state.leg || (leg === state.leg && state.progress > 0);
    const label = { class: "remove", "aria-label": say("journey.remove", { name: title }) };
    return element(
      "div",
      { class: `leg ${rules.kind}`, role: "group", "aria-label": title },
      (state.route.length > 1 || rules.kind === "hexcrawl") && element("h3", {}, title),
      box("settings", ...fields),
      !isFixed && pushButton(`${key}-remove-${leg}`, "×", remove, label),
    );
  });
  const add = () => {
    state.route = [...state.route, nearest(state.route, Infinity)];
    changed();
  };
  const disabled = state.route.length >= MOST_LEGS + first;
  return card(
    say(`journey.${rules.kind}_route`),
    ...legs.slice(first),
    pushButton(`${key}-add`, say(`journey.${rules.kind}_add`), add, { disabled }),
  );
}

/**
 * @param {string} key
 * @param {Rules} rules
 * @param {State} state Changed by the fields.
 * @param {Choice["section"]} section
 * @param {() => void} changed
 */
export function choiceFields(key, rules, state, section, changed) {
  return choicesIn(rules, section).map((choice) =>
    choiceField(`${key}-${choice.name}`, choice, state.values[choice.name], (option) => {
      choose(rules, state, choice.name, option);
      changed();
    }),
  );
}
