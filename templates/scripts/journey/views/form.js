// The form that names a new party, and the one that corrects anything about a journey.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { dayBy } from "../forecast/forecast.js";
import { choicesIn } from "../logic/rules.js";
import { fitState, hasArrived, holds, legHere, legLength, startState } from "../logic/state.js";
import { finishLeg, nearest } from "../logic/steps.js";
import {
  box,
  card,
  counterField,
  foldOut,
  keyed,
  numberField,
  pushButton,
  selectField,
  setting,
} from "./fields.js";
import { LIKELY } from "./forecast.js";
import { choiceFields, routeFields } from "./plan-fields.js";

/** @import { Rules } from "../logic/rules.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Tracker } from "../tracker.js" */
/** @import { Planner } from "./planner.js" */

/** @typedef {{name: string, state: State, isNew: boolean}} JourneyDraft */

const FIRST_PARTY = 3;
const MOST_MEMBERS = 30;

/**
 * The last journey's party sets out again, unless the Warden changes it.
 * @param {Tracker} tracker
 * @param {Planner} planner
 */
export function startJourney(tracker, planner) {
  const [plan, forecast] = [planner.plan, planner.finish()];
  const { rules, store } = tracker;
  const known = (tracker.journey ?? store.all.at(-1))?.state.party;
  const names = known?.map(({ name }) => name) ?? Array(FIRST_PARTY).fill("");
  const values = choicesIn(rules, "setup").map(({ name }) => [name, plan.values[name]]);
  const state = startState(rules, { route: plan.route, values: Object.fromEntries(values) }, names);
  for (const { name } of rules.counters.filter(({ section }) => section === "traits")) {
    for (const [index, member] of state.party.entries()) {
      member.values[name] = known?.[index].values[name] ?? member.values[name];
    }
  }
  const supply = rules.counter.get(rules.forecast.supply);
  const each = (dayBy(forecast, LIKELY) ?? 0) * rules.forecast.perDay;
  for (const owner of supply?.personal ? state.party : [state]) {
    if (supply && each) owner.values[supply.name] = supply.personal ? each : each * names.length;
  }
  const name = say("journey.default_name", { number: store.all.length + 1 });
  tracker.draft = { name, state, isNew: true };
  tracker.draw();
}

/**
 * @param {Tracker} tracker
 * @param {boolean} travelsOn Whether to add a leg to a route that has been travelled.
 */
export function startCorrecting(tracker, travelsOn) {
  const { name, state: now } = tracker.current;
  const route = travelsOn ? [...now.route, nearest(now.route, Infinity)] : now.route;
  tracker.draft = { name, state: fitState(tracker.rules, { ...now, route }), isNew: false };
  tracker.draw();
  if (travelsOn) keyed("draft-add")?.focus();
}

/**
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 */
export function formView(tracker, draft) {
  const { rules } = tracker;
  const { state, isNew } = draft;
  const partySize = state.party.length;
  const changed = () => {
    const { supply } = rules.forecast;
    if (isNew && supply in state.values) {
      state.values[supply] = Math.round(
        (Number(state.values[supply]) * state.party.length) / partySize,
      );
    }
    if (!hasArrived(state)) state.length ||= legLength(rules, state, state.leg);
    tracker.draw();
  };
  const name = element("input", {
    value: draft.name,
    required: true,
    maxlength: 100,
    "data-key": "name",
  });
  name.oninput = () => (draft.name = name.value);
  const stores = editable(rules, state, false, isNew).map((counter) =>
    counterField(`draft-${counter.name}`, counter, state.values),
  );
  const setup = choiceFields("draft", rules, state, "setup", changed);
  const cancel = () => {
    tracker.draft = undefined;
    tracker.draw();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    saveDraft(tracker, draft);
  };
  return element(
    "form",
    { class: "journey-form", onsubmit },
    card(
      say(isNew ? "journey.new_title" : "journey.correct_title"),
      setting(say("journey.name"), name),
      ...state.party.map((_, index) => memberFields(rules, draft, index, changed)),
      addMemberButton(rules, state, changed),
    ),
    stores.length > 0 && card(say("journey.stores"), box("settings", ...stores)),
    !isNew && card(say("journey.progress"), box("settings", ...progressFields(tracker, state))),
    !isNew && routeFields("draft", rules, state, legHere(rules, state), changed),
    !isNew && setup.length > 0 && card(say("journey.conditions"), box("settings", ...setup)),
    box(
      "form-buttons",
      element(
        "button",
        { type: "submit", class: "primary" },
        say(isNew ? "journey.begin" : "journey.save"),
      ),
      tracker.journey && pushButton("cancel", say("journey.cancel"), cancel),
    ),
  );
}

/**
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 */
function saveDraft(tracker, { name, state, isNew }) {
  for (const [index, member] of state.party.entries()) {
    member.name = member.name.trim() || say("journey.member", { number: index + 1 });
  }
  if (isNew) {
    return tracker.add({
      name,
      state,
      hidden: false,
      typed: false,
      log: [],
      habits: {},
      attempt: null,
    });
  }
  if (!hasArrived(state) && state.progress >= state.length) finishLeg(tracker.rules, state);
  tracker.correct(state, { name });
}

/**
 * A new party is asked only for what it brings along.
 * @param {Rules} rules
 * @param {State} state
 * @param {boolean} isPersonal
 * @param {boolean} isNew
 */
function editable(rules, state, isPersonal, isNew) {
  return rules.counters.filter(({ name, title, personal, section, start, shown }) => {
    const isBrought = section === "traits" || start > 0 || name === rules.forecast.supply;
    const isAsked = !isNew || (isBrought && holds(rules, state, shown, state.party[0]));
    return title && personal === isPersonal && isAsked;
  });
}

/**
 * @param {Rules} rules
 * @param {JourneyDraft} draft
 * @param {number} index
 * @param {() => void} changed
 */
function memberFields(rules, { state, isNew }, index, changed) {
  const [member, number] = [state.party[index], index + 1];
  const placeholder = say("journey.member", { number });
  const label = {
    "aria-label": say("journey.member_name", { number }),
    "data-key": `member-${index}`,
  };
  const name = element("input", { value: member.name, placeholder, maxlength: 40, ...label });
  name.oninput = () => (member.name = name.value);
  const remove = () => {
    state.party.splice(index, 1);
    changed();
    keyed("add-member")?.focus();
  };
  const removal = { class: "remove", "aria-label": say("journey.remove", { name: placeholder }) };
  const fields = editable(rules, state, true, isNew).map((counter) =>
    counterField(`member-${index}-${counter.name}`, counter, member.values),
  );
  return element(
    "div",
    { class: "member-fields", role: "group", "aria-label": placeholder },
    name,
    state.party.length > 1 && pushButton(`remove-member-${index}`, "×", remove, removal),
    fields.length > 0 &&
      foldOut(
        `traits-${index}`,
        [say(isNew ? "journey.member_details" : "journey.member_state")],
        box("settings", ...fields),
      ),
  );
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {() => void} changed
 */
function addMemberButton(rules, state, changed) {
  const add = () => {
    state.party.push(startState(rules, { route: state.route, values: {} }, [""]).party[0]);
    changed();
    keyed(`member-${state.party.length - 1}`)?.focus();
  };
  return pushButton("add-member", say("journey.add_member"), add, {
    disabled: state.party.length >= MOST_MEMBERS,
  });
}

/**
 * @param {Tracker} tracker
 * @param {State} state Changed by the fields.
 */
function progressFields({ rules, current }, state) {
  /** @type {(key: "day" | "progress" | "length", title: string, min: number, step?: string) => Node} */
  const number = (key, title, min, step) =>
    numberField(`draft-${key}`, title, { value: state[key], min, step }, (to) => (state[key] = to));
  const watches = rules.watches.map(({ title }, index) => ({ name: `${index}`, title }));
  const dawn = rules.eachDay.length ? [{ name: "", title: say("journey.dawn") }] : [];
  const setWatch = (/** @type {string} */ to) =>
    Object.assign(state, { dawn: !to, watch: Number(to) });
  const readings = rules.readings.flatMap(({ name, title, table, results }) => {
    const options = ["", ...results].map((result) => ({ name: result, title: result }));
    const streak = rules.table.get(table)?.streak;
    const run = { value: state.streaks[table] ?? 0, min: 0 };
    return [
      selectField(
        `draft-${name}`,
        title,
        options,
        state.values[name],
        (to) => (state.values[name] = to),
      ),
      streak &&
        numberField(
          `draft-${name}-run`,
          say("journey.streak_field", streak),
          run,
          (to) => (state.streaks[table] = to),
        ),
    ];
  });
  const isUnderWay = !hasArrived(state);
  return [
    number("day", say("journey.day_number"), 1),
    selectField(
      "draft-watch",
      say("journey.watch"),
      [...dawn, ...watches],
      state.dawn ? "" : `${state.watch}`,
      setWatch,
    ),
    isUnderWay && number("progress", say(`journey.${rules.kind}_progress`), 0, "any"),
    isUnderWay &&
      rules.kind === "pointcrawl" &&
      !current.hidden &&
      number("length", say("journey.length"), 1),
    ...readings,
  ];
}
