// The form that names a new party, and the one that corrects anything about a journey.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { firstStepAfterRoll } from "../logic/history.js";
import { tellsLength } from "../logic/packing.js";
import { hasArrived, holds, legHere } from "../logic/state.js";
import { newStamp } from "../storage/format.js";
import { correctEarlier, draftState, saveDraft } from "./drafts.js";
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
} from "./fields.js";
import { choiceFields, routeFields } from "./plan-fields.js";

/** @import { Correction } from "../logic/correction.js" */
/** @import { Rules } from "../logic/rules.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Tracker } from "../tracker.js" */
/** @import { JourneyDraft } from "./drafts.js" */

const MOST_MEMBERS = 30;

/**
 * The fields write to the draft's edits, and show the state that follows from them.
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 * @returns {HTMLElement}
 */
export function formView(tracker, draft) {
  const { draw: changed } = tracker;
  const { edits, isNew } = draft;
  const state = draftState(draft);
  const name = element("input", {
    value: draft.name,
    required: true,
    maxlength: 100,
    "data-key": "name",
  });
  name.oninput = () => (draft.name = name.value);
  const stores = counterFields(tracker, draft, state);
  const setup = choiceFields("draft", edits, "setup", changed);
  const cancel = () => {
    tracker.draft = undefined;
    tracker.draw();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    saveDraft(tracker, draft);
  };
  const oninput = (/** @type {Event} */ { type, target }) => {
    // A list or a tick box tells its edit only on change, after its input event.
    const isTyped = /** @type {HTMLInputElement} */ (target).type === "number";
    if (isTyped === (type === "input")) refill(formView(tracker, draft));
  };
  return element(
    "form",
    { class: "journey-form", onsubmit, oninput, onchange: oninput },
    card(
      say(isNew ? "journey.new_title" : "journey.correct_title"),
      setting(say("journey.name"), name),
      ...state.party.map((_, index) => memberFields(tracker, draft, state, index)),
      addMemberButton(edits, changed),
    ),
    stores.length > 0 && card(say("journey.stores"), box("settings", ...stores)),
    !isNew &&
      card(
        say("journey.progress"),
        box("settings", ...progressFields(tracker, edits, state)),
        ...readingWarnings(tracker, draft, state),
      ),
    !isNew && routeList(tracker, edits),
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
 * The way ahead adds up to the length, so it is hidden with it.
 * @param {Tracker} tracker
 * @param {Correction} edits
 */
function routeList({ rules, current, draw }, edits) {
  if (current.hidden && !hasArrived(edits.before)) {
    return card(say(`journey.${rules.kind}_route`), element("p", {}, say("journey.route_hidden")));
  }
  const first = legHere(rules, { ...edits.before, route: edits.route });
  const isAfterArrival = hasArrived(edits.before) && edits.route.length > edits.before.leg;
  return routeFields("draft", edits, isAfterArrival ? edits.before.leg : first, draw);
}

/**
 * A corrected reading counts from now on. The Watches since are not played again, as the log does
 * not hold what the party would have chosen and rolled instead.
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft
 * @param {State} state
 */
function readingWarnings(tracker, draft, state) {
  const { rules, current } = tracker;
  return rules.readings.map((reading) => {
    const { name, title } = reading;
    const index = firstStepAfterRoll(rules, current, reading);
    if (index < 0 || state.values[name] === current.state.values[name]) return false;
    const words = { title, step: current.log[index].title };
    const undo = () => correctEarlier(tracker, draft, index);
    return box(
      "warning",
      element("p", { role: "alert" }, say("journey.already_played", words)),
      pushButton(`draft-${name}-undo`, say("journey.undo_and_correct"), undo),
    );
  });
}

/**
 * @param {Tracker} tracker
 * @param {JourneyDraft} draft Its edits are changed by the fields.
 * @param {State} state
 * @param {number} [index] Of a character; left out, the party as a whole.
 */
function counterFields({ rules, journey }, { edits, isNew }, state, index) {
  const isPersonal = index !== undefined;
  const key = isPersonal ? `member-${index}` : "draft";
  const { values } = isPersonal ? state.party[index] : state;
  const edited = isPersonal ? edits.party[index].values : edits.counts;
  return editable(rules, state, isPersonal, isNew).map((counter) => {
    const { name } = counter;
    if (!isNew && journey?.hidden && tellsLength(rules, edits.before, name)) {
      return hiddenCounterField(`${key}-${name}`, counter, edited);
    }
    return counterField(
      `${key}-${name}`,
      counter,
      Number(values[name]),
      (to) => (edited[name] = to),
    );
  });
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
  const fields = counterFields(tracker, draft, state, index);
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
    party.push({ id: newStamp(), name: "", values: {} });
    changed();
    keyed(`member-${party.length - 1}`)?.focus();
  };
  const disabled = party.length >= MOST_MEMBERS;
  return pushButton("add-member", say("journey.add_member"), add, { disabled });
}

/**
 * @param {Tracker} tracker
 * @param {Correction} edits Changed by the fields.
 * @param {State} state
 */
function progressFields({ rules, current, draw }, edits, state) {
  const watches = rules.watches.map(({ title }, index) => ({ name: `${index}`, title }));
  const dawn = rules.eachDay.length ? [{ name: "", title: say("journey.dawn") }] : [];
  const watch = state.dawn ? "" : `${state.watch}`;
  const readings = rules.readings.flatMap(({ name, title, table, results }) => {
    const options = ["", ...results].map((result) => ({ name: result, title: result }));
    const streak = rules.table.get(table)?.streak;
    const run = { value: state.streaks[table] ?? 0, min: 0 };
    return [
      selectField(`draft-${name}`, title, options, state.values[name], (to) => {
        edits.readings[name] = to;
        draw();
      }),
      streak &&
        numberField(
          `draft-${name}-run`,
          say("journey.streak_field", streak),
          run,
          (to) => (edits.streaks[table] = to),
        ),
    ];
  });
  const isUnderWay = !hasArrived(state);
  const progress = { value: state.progress, min: 0, step: "any" };
  return [
    numberField(
      "draft-day",
      say("journey.day_number"),
      { value: state.day, min: 1 },
      (day) => (edits.time.day = day),
    ),
    selectField("draft-watch", say("journey.watch"), [...dawn, ...watches], watch, (to) =>
      Object.assign(edits.time, { dawn: !to, watch: Number(to) }),
    ),
    isUnderWay &&
      numberField(
        "draft-progress",
        say(`journey.${rules.kind}_progress`),
        progress,
        (to) => (edits.progress = to),
      ),
    isUnderWay &&
      rules.kind === "pointcrawl" &&
      !current.hidden &&
      numberField("draft-length", say("journey.length"), { value: state.length, min: 1 }, (to) =>
        edits.setLength(to),
      ),
    ...readings,
  ];
}
