// The fields for a route and its conditions, in the planner and in the tracker's form.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { choicesIn } from "../engine/rules.js";
import { crawlOf } from "../route/crawls.js";
import { MOST_LEGS } from "../route/plan.js";
import { box, card, choiceField, keyed, pushButton } from "./fields.js";

/** @import { Choice } from "../engine/rules.js" */
/** @import { PlanDraft } from "../route/plan-draft.js" */

/**
 * The legs or hexes from `first` on, to change, add to and remove.
 * @param {string} key
 * @param {PlanDraft} draft Changed by the fields.
 * @param {number} first
 * @param {() => void} changed
 */
export function routeFields(key, draft, first, changed) {
  const { rules } = draft;
  const { name: kind, legsAreAreas } = crawlOf(rules);
  const onMap = rules.maps?.routeList(key, draft, first, changed);
  if (onMap) return onMap;
  const legs = draft.route.map((options, leg) => {
    const title = say(`journey.${kind}_leg`, { number: leg + 1 });
    const fields = choicesIn(rules, "route").map((choice) =>
      choiceField(`${key}-${choice.name}-${leg}`, choice, options[choice.name], (option) => {
        draft.chooseOnLeg(leg, choice.name, option);
        changed();
      }),
    );
    const remove = () => {
      draft.removeLeg(leg);
      changed();
      keyed(`${key}-add`)?.focus();
    };
    const label = { class: "remove", "aria-label": say("journey.remove", { name: title }) };
    return element(
      "div",
      { class: `leg ${kind}`, role: "group", "aria-label": title },
      (draft.route.length > 1 || legsAreAreas) && element("h3", {}, title),
      box("settings", ...fields),
      draft.mayRemove(leg) && pushButton(`${key}-remove-${leg}`, "×", remove, label),
    );
  });
  const add = () => {
    draft.addLeg();
    changed();
  };
  const disabled = draft.route.length >= MOST_LEGS + first;
  return card(
    say(`journey.${kind}_route`),
    ...legs.slice(first),
    pushButton(`${key}-add`, say(`journey.${kind}_add`), add, { disabled }),
  );
}

/**
 * @param {string} key
 * @param {PlanDraft} draft Changed by the fields.
 * @param {Choice["section"]} section
 * @param {() => void} changed
 */
export function choiceFields(key, draft, section, changed) {
  return choicesIn(draft.rules, section).map((choice) =>
    choiceField(`${key}-${choice.name}`, choice, draft.values[choice.name], (option) => {
      draft.values[choice.name] = option;
      changed();
    }),
  );
}
