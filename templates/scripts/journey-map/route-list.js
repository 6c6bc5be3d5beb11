// A route on a map as a list, in place of the fields for each hex.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { choicesIn } from "../journey/engine/rules.js";
import { optionsText } from "../journey/route/wording.js";
import { box, card, choiceField, foldOut } from "../journey/views/fields.js";
import { hexSummary } from "../map/hex-details.js";
import { knownPart } from "../map/knowledge.js";

/** @import { PlanDraft } from "../journey/route/plan-draft.js" */
/** @import { Knowledge } from "../map/knowledge.js" */
/** @import { Region } from "../map/region.js" */

const MOST_UNFOLDED = 12;

/**
 * Only the choices that the map does not decide have fields.
 * @param {Region} region
 * @param {Knowledge} knowledge
 * @param {string} key
 * @param {PlanDraft} draft
 * @param {number} first
 * @param {() => void} changed
 */
export function mappedRouteList(region, knowledge, key, draft, first, changed) {
  const { rules, route } = draft;
  const { hexes, goal, isCut } = knownPart(route, knowledge);
  const open = choicesIn(rules, "route").filter(({ name }) => !region.terrains[0].onRoad?.[name]);
  const rows = route.slice(0, hexes.length - 1).map((options, leg) => {
    const hex = hexes[leg + 1];
    const fields = open.map((choice) =>
      choiceField(`${key}-${choice.name}-${leg}`, choice, options[choice.name], (option) => {
        draft.chooseOnLeg(leg, choice.name, option);
        changed();
      }),
    );
    return element(
      "li",
      {},
      element("b", {}, hex),
      element("span", {}, hexSummary(region, hex, knowledge)),
      element(
        "small",
        {},
        optionsText(rules, (name) => options[name]),
      ),
      fields.length > 0 && box("settings", ...fields),
    );
  });
  const list = element("ol", { class: "mapped-route" }, ...rows.slice(first));
  const fold = foldOut(`${key}-hexes`, [say("map.route_hexes")], list);
  fold.open = rows.length - first <= MOST_UNFOLDED;
  return card(
    say("map.route", { start: hexes[0], end: goal }),
    rows.length > first && fold,
    isCut && element("p", {}, say("map.into_fog")),
    key !== "plan" && element("p", {}, say("map.route_by_map")),
  );
}
