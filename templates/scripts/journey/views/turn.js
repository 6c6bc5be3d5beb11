// What the party does next.

import { typedThrow } from "../../common/typed.js";
import { Refusal } from "../../core/dice.js";
import { element } from "../../core/dom.js";
import { signed } from "../../core/numbers.js";
import { say } from "../../core/strings.js";
import { canRedo, stepsUndone } from "../campaign/history.js";
import { asHabits } from "../campaign/tracker.js";
import { isPossible } from "../engine/procedure.js";
import { named } from "../engine/rules.js";
import { isDawn } from "../engine/time.js";
import { actionTitles, timeText } from "../engine/wording.js";
import { waitingView } from "./between.js";
import {
  box,
  foldOut,
  pushButton,
  radioField,
  selectField,
  setting,
  showLatest,
  tickField,
} from "./fields.js";
import { againView, offerViews } from "./offers.js";

/** @import { Dice } from "../../core/dice.js" */
/** @import { Tracker } from "../campaign/tracker.js" */
/** @import { Addition, Prompt } from "../engine/attempt.js" */
/** @import { Move } from "../engine/procedure.js" */
/** @import { Action, Rules } from "../engine/rules.js" */
/** @import { Member, State } from "../engine/state.js" */
/** @import { Campaign } from "../storage/format.js" */

/**
 * @param {Tracker} tracker
 * @param {Prompt | undefined} prompt
 */
export function turnView(tracker, prompt) {
  const { rules, current } = tracker;
  const campaign = /** @type {Campaign} */ (tracker.campaign);
  const steps = stepsUndone(campaign);
  const next = () =>
    isDawn(rules, current.state)
      ? [goButton(tracker, say("journey.start_day", current.state))]
      : actionView(tracker);
  const body = prompt
    ? promptView(tracker, prompt)
    : [againView(tracker), ...offerViews(tracker), ...next(), waitingView(tracker)];
  const undo = () => (prompt ? tracker.change({ attempt: null }) : tracker.undoLast());
  const type = (/** @type {boolean} */ typed) => tracker.save({ typed });
  const disabled = !prompt && !current.log.length && !campaign.past.length;
  return box(
    `journey-turn${prompt ? " asking" : ""}`,
    ...body,
    steps > 1 &&
      !prompt &&
      element("p", { class: "action-note" }, say("journey.undone", { steps })),
    box(
      "turn-tools",
      tickField("typed", say("journey.own_dice"), campaign.typed, type),
      canRedo(campaign) && pushButton("redo", say("journey.redo"), () => tracker.redo()),
      pushButton("undo", say("journey.undo"), undo, { disabled }),
    ),
  );
}

/**
 * It shares its key with a question's first answer, so that Enter alone plays a journey.
 * @param {Tracker} tracker
 * @param {string} text
 */
function goButton(tracker, text) {
  return pushButton("go", text, () => playOn(tracker), { class: "primary go" });
}

/**
 * @param {Tracker} tracker
 * @param {number | null} [answer] To the question that is open.
 */
function playOn(tracker, answer) {
  if (answer === undefined) tracker.go();
  else tracker.answer(answer);
  showLatest();
}

/** @param {Tracker} tracker */
function actionView(tracker) {
  const { rules } = tracker;
  const { state } = tracker.current;
  const { action, move } = tracker.intention();
  const possible = rules.actions.filter((each) => isPossible(rules, state, each));
  const pick = (/** @type {string} */ name) => {
    tracker.wish = { action: name, choices: {} };
    tracker.draw();
  };
  const watch = rules.turn ? timeText(rules, state) : rules.watches[state.watch].title;
  return [
    possible.length > 0 &&
      box("actions", radioField("action", say("journey.action"), possible, action?.name, pick)),
    action?.note && element("p", { class: "action-note" }, action.note),
    action && !action.moves && deedsView(tracker, action, move),
    goButton(tracker, say("journey.go", { watch, action: actionTitles(rules, move) })),
  ];
}

/**
 * The action's own choices, and what each character does. Folded, it sums them up.
 * @param {Tracker} tracker
 * @param {Action} main
 * @param {Move} move
 */
function deedsView(tracker, main, { deeds, choices }) {
  const { rules, wish } = tracker;
  const { state } = tracker.current;
  const update = (/** @type {Partial<Tracker["wish"]>} */ changes) => {
    tracker.wish = { ...wish, ...changes };
    tracker.draw();
  };
  /** @type {string[]} */
  const summary = [];
  const asked = rules.actions
    .filter(({ name }) => deeds.some(({ action }) => action === name))
    .flatMap((action) => rules.choices.filter(({ name }) => action.choices.includes(name)))
    .map(({ name, title, options }) => {
      const value = choices[name] ?? state.values[name];
      summary.push(`${title}: ${named(options, value)?.title}`);
      const change = (/** @type {string} */ to) => update({ choices: { ...choices, [name]: to } });
      return selectField(`choice-${name}`, title, options, value, change);
    });
  const members = state.party.map((member, index) => {
    const options = deedOptions(rules, state, main, member);
    const { action, task } = deeds[index];
    const now = options.find(({ deed }) => deed.action === action && deed.task === task);
    if (now && now !== options[0]) summary.push(`${member.name}: ${now.title}`);
    const change = (/** @type {string} */ to) =>
      update({
        deeds: asHabits(state, {
          deeds: deeds.with(index, named(options, to)?.deed ?? deeds[index]),
        }),
      });
    return selectField(`deed-${index}`, member.name, options, now?.name, change);
  });
  const head = [
    say("journey.who_does"),
    summary.length > 0 && element("small", {}, summary.join(" · ")),
  ];
  const fold = foldOut(`deeds-${main.name}`, head, box("settings deeds", ...asked, ...members));
  fold.open = wish.action === main.name && main.tasks.length + main.choices.length > 0;
  return fold;
}

/**
 * The main action's tasks first, then whatever else this character could do.
 * @param {Rules} rules
 * @param {State} state
 * @param {Action} main
 * @param {Member} member
 */
function deedOptions(rules, state, main, member) {
  const can = (/** @type {Action} */ each) => !each.moves && isPossible(rules, state, each, member);
  return [...new Set([main, ...rules.actions])].filter(can).flatMap((action) => {
    const tasks = action.tasks.filter(can);
    return (tasks.length ? tasks : [undefined]).map((task) => ({
      name: `${action.name}:${task?.name ?? ""}`,
      title:
        task && action !== main
          ? say("journey.task", { action: action.title, task: task.title })
          : (task ?? action).title,
      deed: { action: action.name, task: task?.name ?? "" },
    }));
  });
}

/**
 * @param {Tracker} tracker
 * @param {Prompt} prompt
 */
function promptView(tracker, { text, answers = [], dice, adds }) {
  if (!dice) {
    const buttons = answers.map((answer, index) =>
      pushButton(index ? `answer-${index}` : "go", answer, () => playOn(tracker, index)),
    );
    const group = { class: "answers", role: "group", "aria-label": text };
    return [element("p", { class: "question" }, text), element("div", group, ...buttons)];
  }
  const fault = element("p", { class: "fault", role: "alert" });
  const input = element("input", { "data-key": "go", inputmode: "numeric", autocomplete: "off" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      playOn(tracker, input.value.trim() ? typedThrow(input.value, dice).total : null);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault.textContent = error.message;
      input.select();
    }
  };
  const field = setting(say("journey.type_roll", { label: text, dice: dice.text }), input);
  input.before(element("small", {}, ` ${additionText(dice, adds)}`));
  const use = element("button", { type: "submit", class: "primary" }, say("journey.use_roll"));
  const roll = pushButton("roll", say("journey.roll_for_me"), () => playOn(tracker, null));
  const rest =
    !!tracker.current.attempt?.left &&
    pushButton("roll-rest", say("journey.roll_the_rest"), () => tracker.rollTheRest());
  const buttons = box("answers", use, roll, rest);
  return [element("form", { class: "typed-roll", onsubmit }, field, buttons, fault)];
}

/**
 * What the tracker will add to a typed roll, so that nobody adds it twice.
 * @param {Dice} dice
 * @param {Addition} [adds]
 */
function additionText({ constant }, adds) {
  const typed = constant
    ? say("journey.type_total", { by: signed(constant) })
    : say("journey.type_dice");
  if (!adds?.by) return `${typed} ${say("journey.adds_nothing")}`;
  const key = adds.title ? "journey.adds_for" : "journey.adds";
  return `${typed} ${say(key, { by: signed(adds.by), title: adds.title })}`;
}
