// A procedure's Forecast view. It stands where a journey has its planner.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { carriedState } from "../campaign/carrying-on.js";
import { playersView } from "../campaign/players-view.js";
import { choicesIn } from "../engine/rules.js";
import { fitState, startState } from "../engine/state.js";
import { choiceField, numberField, part, redraw, selectField } from "../views/fields.js";
import { percent, showAssumptions } from "../views/forecast.js";
import { MOST_TURNS, NEARLY_SURE, prospects } from "./chances.js";
import { durationText } from "./now.js";

/** @import { Tracker } from "../campaign/tracker.js" */
/** @import { Prospect } from "./chances.js" */

const USUAL_TURNS = 6;

export class Outlook {
  /** @type {Record<string, string>} The options that the Warden has assumed. */
  assumed = {};
  turns = USUAL_TURNS;

  /** @param {Tracker} tracker */
  constructor(tracker) {
    this.tracker = tracker;
    this.rules = tracker.rules;
    this.action = this.rules.actions[0]?.name ?? "";
  }

  /** The open turn's state, or else the one that a party would begin with. */
  get state() {
    const { rules, episode, campaign } = this.tracker;
    const state =
      episode?.state ??
      (campaign
        ? carriedState(rules, campaign.open.state, {})
        : startState(rules, { values: {} }, [""]));
    const firsts = choicesIn(rules, "assumptions").map((each) => [each.name, each.options[0].name]);
    const values = { ...state.values, ...Object.fromEntries(firsts), ...this.assumed };
    return fitState(rules, { ...state, values });
  }

  follow() {
    if (part("plan").hidden) return;
    const { rules, state } = this;
    const change = (/** @type {Partial<Outlook>} */ changes) => {
      Object.assign(this, changes).drawChances();
    };
    const limits = { value: this.turns, min: 1, max: MOST_TURNS };
    redraw(
      "plan-assumptions",
      numberField("ahead", say("procedure.ahead"), limits, (turns) => change({ turns })),
      rules.actions.length > 1 &&
        selectField("usual", say("procedure.usual"), rules.actions, this.action, (action) =>
          change({ action }),
        ),
      ...choicesIn(rules, "setup", "assumptions").map((choice) =>
        choiceField(`plan-${choice.name}`, choice, state.values[choice.name], (option) =>
          change({ assumed: { ...this.assumed, [choice.name]: option } }),
        ),
      ),
    );
    this.drawChances();
  }

  drawChances() {
    const { rules, state, action, turns } = this;
    const found = prospects(rules, state, { action, turns, players: playersView.isOn });
    const time = durationText((turns * (rules.turn?.seconds ?? 0)) / 60);
    const heads = [
      [say("procedure.what")],
      [say("procedure.within", { turns }), element("small", {}, ` ${time}`)],
      [say("procedure.half_by")],
      [say("procedure.likely_by")],
    ].map((words) => element("th", { scope: "col" }, ...words));
    const rows = found.map((each) => prospectRow(each, turns));
    const head = element("thead", {}, element("tr", {}, ...heads));
    redraw(
      "forecast-details",
      rows.length
        ? element("table", { class: "prospects" }, head, element("tbody", {}, ...rows))
        : element("p", {}, say("procedure.nothing_ahead")),
    );
    showAssumptions(rules, state);
    redraw("forecast-method", say("procedure.method"));
  }
}

/**
 * @param {Prospect} prospect
 * @param {number} turns
 */
function prospectRow({ title, kind, name, within }, turns) {
  const chance = within[turns - 1];
  const by = (/** @type {number} */ share) =>
    within.findIndex((each) => each >= share - 1e-9) + 1 ||
    say("journey.beyond", { days: within.length });
  const figure = chance === undefined ? say("procedure.too_many") : percent(chance);
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, say(`procedure.prospect_${kind}`, { title, name })),
    element("td", { class: "chance", style: `--chance: ${chance ?? 0}` }, figure),
    ...[0.5, NEARLY_SURE].map((share) => element("td", {}, `${by(share)}`)),
  );
}
