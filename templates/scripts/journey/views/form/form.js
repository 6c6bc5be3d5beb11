// The form that names a new party, and the one that corrects the facts of a journey.

import { freshId } from "../../../common/ids.js";
import { element } from "../../../core/dom.js";
import { say } from "../../../core/strings.js";
import { playersView } from "../../campaign/players-view.js";
import { tellsLength } from "../../engine/packing.js";
import { holds } from "../../engine/state.js";
import { crawlOf } from "../../route/crawls.js";
import { hasArrived, legHere } from "../../route/legs.js";
import { draftState, saveDraft } from "./drafts.js";
import {
  box,
  card,
  counterField,
  foldOut,
  hiddenCounterField,
  keyed,
  numberField,
  pushButton,
  refill,
  selectField,
  setting,
} from "../fields.js";
import { choiceFields, routeFields } from "../plan-fields.js";
import { startFields, supplyHint } from "./start-fields.js";

/** @import { Correction } from "../../campaign/correction.js" */
/** @import { Tracker } from "../../campaign/tracker.js" */
/** @import { Rules } from "../../engine/rules.js" */
/** @import { State } from "../../engine/state.js" */
/** @import { JourneyDraft } from "./drafts.js" */

const MOST_MEMBERS = 30;

/**
 * The fields write to the draft's edits, and show the state that follows from them.
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 * @returns {HTMLElement}
 */
export function formView(tracker, draft) {
  const { rules, draw: changed } = tracker;
  const { edits, isNew } = draft;
  const state = draftState(draft);
  const name = element("input", {
    value: edits.name,
    required: true,
    maxlength: 100,
    "data-key": "name",
  });
  name.oninput = () => Object.assign(edits, { name: name.value, isRenamed: true });
  const stores = counterFields(draft, state);
  const facts = isNew ? [] : factFields(edits, state);
  const setup = choiceFields("draft", edits, "setup", changed);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    saveDraft(tracker, draft);
  };
  const oninput = (/** @type {Event} */ { type, target }) => {
    // A list or a tick box tells its edit only on change, after its input event.
    const isTyped = /** @type {HTMLInputElement} */ (target).type === "number";
    if (isTyped === (type === "input")) refill(formView(tracker, draft));
  };
  const members = [
    ...state.party.map((_, index) => memberFields(tracker, draft, state, index)),
    addMemberButton(edits, changed),
  ];
  const buttons = box(
    "form-buttons",
    element(
      "button",
      { type: "submit", class: "primary" },
      say(isNew ? "journey.begin" : "journey.save"),
    ),
    tracker.campaign && pushButton("cancel", say("journey.cancel"), () => tracker.reopen()),
  );
  const form = { class: "journey-form", onsubmit, oninput, onchange: oninput };
  if (draft.isPartyOnly)
    return element("form", form, card(say("journey.party"), ...members), buttons);
  return element(
    "form",
    form,
    card(
      say(isNew ? "journey.new_title" : "journey.correct_title"),
      ...(isNew ? startFields(tracker, draft) : []),
      setting(say("journey.name"), name),
      ...members,
    ),
    stores.length > 0 &&
      card(say("journey.stores"), box("settings", ...stores), supplyHint(draft, state)),
    facts.length > 0 &&
      card(
        say("journey.today"),
        box("settings", ...facts),
        element("p", { class: "fine-print" }, say("journey.correct_note")),
      ),
    !isNew && rules.travel && routeList(tracker, edits),
    !(isNew && rules.travel) && setup.length > 0 && card(say("journey.conditions"), box("settings", ...setup)),
    buttons,
  );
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
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 * @param {State} state
 * @param {number} index
 */
function memberFields(tracker, draft, state, index) {
  const { edits, isNew } = draft;
  const [member, number] = [edits.party[index], index + 1];
  const placeholder = say("journey.member", { number });
  const label = {
    "aria-label": say("journey.member_name", { number }),
    "data-key": `member-${index}`,
  };
  const name = element("input", { value: member.name, placeholder, maxlength: 40, ...label });
  name.oninput = () => (member.name = name.value);
  const remove = () => {
    edits.party.splice(index, 1);
    tracker.draw();
    keyed("add-member")?.focus();
  };
  const removal = { class: "remove", "aria-label": say("journey.remove", { name: placeholder }) };
  const fields = counterFields(draft, state, index);
  return element(
    "div",
    { class: "member-fields", role: "group", "aria-label": placeholder },
    name,
    state.party.length > 1 && pushButton(`remove-member-${index}`, "×", remove, removal),
    fields.length > 0 &&
      foldOut(
        `traits-${member.id}`,
        [say(isNew ? "journey.member_details" : "journey.member_state")],
        box("settings", ...fields),
      ),
  );
}

/**
 * @param {Correction} edits
 * @param {() => void} changed
 */
function addMemberButton({ party }, changed) {
  const add = () => {
    party.push({ id: freshId(), name: "" });
    changed();
    keyed(`member-${party.length - 1}`)?.focus();
  };
  const disabled = party.length >= MOST_MEMBERS;
  return pushButton("add-member", say("journey.add_member"), add, { disabled });
}

/**
 * The way ahead adds up to the length, so the players are not shown it.
 * @param {Tracker} tracker
 * @param {Correction} edits
 */
function routeList({ rules, draw }, edits) {
  const { before, route } = edits;
  if (playersView.isOn && !hasArrived(before)) {
    const title = say(`journey.${crawlOf(rules).name}_route`);
    return card(title, element("p", {}, say("journey.route_hidden")));
  }
  const first = hasArrived(before) ? before.leg : legHere(rules, { ...before, route });
  return routeFields("draft", edits, first, draw);
}

/**
 * @param {JourneyDraft} draft Its edits are changed by the fields.
 * @param {State} state
 * @param {number} [index] Of a character; left out, the party as a whole.
 */
function counterFields({ edits, isNew }, state, index) {
  const { rules } = edits;
  const isPersonal = index !== undefined;
  const key = isPersonal ? `member-${index}` : "draft";
  const { id, values } = isPersonal ? state.party[index] : { id: "", values: state.values };
  const edited = (edits.sets[id] ??= {});
  return editable(rules, state, isPersonal, isNew).map((counter) => {
    const { name } = counter;
    if (playersView.isOn && tellsLength(rules, edits.before, name)) {
      return hiddenCounterField(`${key}-${name}`, counter, edited);
    }
    const set = (/** @type {number} */ to) => (edited[name] = to);
    return counterField(`${key}-${name}`, counter, Number(values[name]), set);
  });
}

/**
 * A reading is only a fact here: correcting it neither starts nor ends a streak.
 * @param {Correction} edits Changed by the fields.
 * @param {State} state
 */
function factFields(edits, state) {
  const { rules } = edits;
  const readings = rules.readings.flatMap(({ name, title, table, results }) => {
    const options = ["", ...results].map((result) => ({ name: result, title: result }));
    const streak = rules.table.get(table)?.streak;
    const run = { value: state.streaks[table] ?? 0, min: 0 };
    const setRun = (/** @type {number} */ to) => (edits.streaks[table] = to);
    return [
      selectField(
        `draft-${name}`,
        title,
        options,
        state.values[name],
        (to) => (edits.values[name] = to),
      ),
      ...(streak
        ? [numberField(`draft-${name}-run`, say("journey.streak_field", streak), run, setRun)]
        : []),
    ];
  });
  for (const { id, title, flower } of rules.table.values()) {
    if (!flower) continue;
    const hexes = { value: state.streaks[id] || flower.start, min: 1, max: flower.moves[0][2].length };
    const label = say("flower.marker", { name: title });
    readings.push(numberField(`draft-${id}-hex`, label, hexes, (to) => (edits.streaks[id] = to)));
  }
  if (hasArrived(state) || crawlOf(rules).legsAreAreas || playersView.isOn) return readings;
  const limits = {
    value: state.length,
    min: Math.min(state.length, Math.floor(state.progress) + 1),
  };
  const setLength = (/** @type {number} */ to) => (edits.delay += to - edits.result().length);
  return [numberField("draft-length", say("journey.length"), limits, setLength), ...readings];
}
