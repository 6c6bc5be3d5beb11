// A route on a map as a list, in place of the fields for each hex.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { choicesIn } from "../journey/engine/rules.js";
import { withDefaults } from "../journey/route/plan.js";
import { optionsText } from "../journey/route/wording.js";
import { box, card, choiceField, foldOut, selectField } from "../journey/views/fields.js";
import { hexSummary } from "../map/hex-details.js";
import { hasSeen, knownPart, knowsPath } from "../map/knowledge.js";
import { nameOf, numberOf, sayOn } from "../map/wording.js";
import { exitsFor, legAlong } from "./paths.js";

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
  const { hexes, goal, isCut } = knownPart(region, route, knowledge);
  const rows = route.slice(0, hexes.length - 1).map((options, leg) => {
    const hex = hexes[leg + 1];
    const exits = exitsFor(region, options).filter(
      (each) => !knowledge.players || knowsPath(each, knowledge),
    );
    const decided =
      exits.find(({ path }) => path === options["@path"])?.leg ?? region.terrains[0].onRoad;
    const open = choicesIn(rules, "route").filter(({ name }) => !decided?.[name]);
    const fields = open.map((choice) =>
      choiceField(`${key}-${choice.name}-${leg}`, choice, options[choice.name], (option) => {
        draft.chooseOnLeg(leg, choice.name, option);
        changed();
      }),
    );
    if (exits.length > 1 && key === "plan") {
      const paths = exits.map(({ path, words }, n) => ({ name: path, title: words || `${n + 1}` }));
      const take = (/** @type {string} */ path) => {
        const legs = exits
          .filter((each) => each.path === path)
          .map((each) => legAlong(region, each));
        draft.route = withDefaults(rules, { ...draft.plan, route: route.with(leg, legs[0]) });
        changed();
      };
      fields.unshift(
        selectField(`${key}-way-${leg}`, say("map.by_path"), paths, options["@path"], take),
      );
    }
    return element(
      "li",
      {},
      element("b", {}, numberOf(region, hex, knowledge)),
      element("span", {}, hexSummary(region, hex, knowledge)),
      element(
        "small",
        {},
        optionsText(rules, (name) => options[name]),
      ),
      fields.length > 0 && box("settings", ...fields),
    );
  });
  const name = (id = "") =>
    region.points && knowledge.players && !hasSeen(knowledge, id)
      ? say("map.unnamed")
      : nameOf(region, id);
  const list = element("ol", { class: `mapped-route by-${region.noun}` }, ...rows.slice(first));
  const fold = foldOut(`${key}-hexes`, [sayOn(region, "map.route_hexes")], list);
  fold.open = rows.length - first <= MOST_UNFOLDED;
  return card(
    say("map.route", { start: name(hexes[0]), end: name(goal) }),
    rows.length > first && fold,
    isCut && element("p", {}, say("map.into_fog")),
    key !== "plan" && element("p", {}, sayOn(region, "map.route_by_map")),
  );
}
