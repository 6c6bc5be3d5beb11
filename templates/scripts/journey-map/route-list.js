// A route on a map as a list, in place of the fields for each hex.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { choicesIn } from "../journey/logic/rules.js";
import { box, card, choiceField, foldOut } from "../journey/views/fields.js";
import { optionsText } from "../journey/logic/wording.js";
import { hexSummary } from "../map/hex-details.js";
import { routeHexes } from "../map/position.js";

/** @import { PlanDraft } from "../journey/logic/plan-draft.js" */
/** @import { Region } from "../map/region.js" */

const MOST_UNFOLDED = 12;

/**
 * Only the choices that the map does not decide have fields.
 * @param {Region} region
 * @param {string} key
 * @param {PlanDraft} draft
 * @param {number} first
 * @param {() => void} changed
 */
export function mappedRouteList(region, key, draft, first, changed) {
  const { rules, route } = draft;
  const hexes = routeHexes(route);
  const open = choicesIn(rules, "route").filter(({ name }) => !region.terrains[0].onRoad?.[name]);
  const rows = route.map((options, leg) => {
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
      element("span", {}, hexSummary(region, hex, { players: true, found: [] })),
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
  fold.open = route.length - first <= MOST_UNFOLDED;
  return card(
    say("map.route", { start: hexes[0], end: hexes.at(-1) }),
    fold,
    key !== "plan" && element("p", {}, say("map.route_by_map")),
  );
}
