// The journey that is open, and all that the Warden can do to it. Every change is saved.

import { Refusal } from "../core/dice.js";
import { showNotice } from "../core/dom.js";
import { say } from "../core/strings.js";
import { attemptStep } from "./logic/attempt.js";
import { timeText } from "./logic/changes.js";
import { Correction } from "./logic/correction.js";
import { pastStates, stepsUndone, withCorrection, withRedo, withUndo } from "./logic/history.js";
import { deedsFor, isPossible, usualAction } from "./logic/procedure.js";
import { named } from "./logic/rules.js";
import { fitState } from "./logic/state.js";
import { labelFor } from "./logic/wording.js";
import { newStamp } from "./storage/format.js";
import { JourneyStore } from "./storage/store.js";
import { upgradeJourney } from "./storage/upgrade.js";

/** @import { Attempt } from "./logic/attempt.js" */
/** @import { FreeDeed, Move } from "./logic/procedure.js" */
/** @import { Rules } from "./logic/rules.js" */
/** @import { State } from "./logic/state.js" */
/** @import { Habit, SavedJourney } from "./storage/format.js" */
/** @import { JourneyDraft } from "./views/drafts.js" */

export class Tracker {
  /**
   * @param {Rules} rules
   * @param {() => void} draw
   */
  constructor(rules, draw) {
    this.rules = rules;
    this.draw = draw;
    this.store = new JourneyStore(rules);
    /** @type {SavedJourney | undefined} */
    this.journey = undefined;
    /** @type {{action?: string, deeds?: Habit[], choices: Record<string, string>}} */
    this.wish = { choices: {} };
    /** @type {JourneyDraft | undefined} A new or corrected journey that is not saved yet. */
    this.draft = undefined;
    /** @type {HTMLElement | undefined} It says that the last step was refused. */
    this.refusal = undefined;
    this.store.stored.watch(() => this.follow());
  }

  get current() {
    return /** @type {SavedJourney} */ (this.journey);
  }

  /** @param {SavedJourney | undefined} journey */
  open(journey) {
    const whole = journey && upgradeJourney(this.rules, journey);
    this.journey = whole && { ...whole, state: fitState(this.rules, whole.state) };
    [this.wish, this.draft] = [{ choices: {} }, undefined];
    history.replaceState({ ...history.state, journey: journey?.id }, "");
    this.draw();
  }

  /** Keeps up with other tabs. An open form is left alone: saving it finds the conflict. */
  follow() {
    this.store.refresh();
    const latest = this.store.find(this.journey?.id);
    if (this.draft) return;
    if (latest?.stamp === this.journey?.stamp) this.draw();
    else this.open(latest ?? this.store.all.at(-1));
  }

  /** @param {Partial<SavedJourney>} changes */
  change(changes) {
    const { state } = this.current;
    const saved = this.store.save({ ...this.current, ...changes });
    this.refusal?.remove();
    if (!saved) {
      this.refusal = showNotice(say("journey.changed_elsewhere"));
      return this.open(this.store.find(this.current.id));
    }
    if (timeText(this.rules, state) !== timeText(this.rules, saved.state)) {
      this.wish = { choices: {} };
    }
    [this.journey, this.draft] = [saved, undefined];
    this.draw();
  }

  /**
   * Going on another way ends Redo. If a day or more was undone, it is kept as its own journey.
   * @param {Partial<SavedJourney>} changes
   */
  goOnWith(changes) {
    const { rules, current } = this;
    if (changes.undone && stepsUndone(current) >= Math.max(2, rules.watches.length)) {
      const name = say("journey.undone_name", current);
      const whole = withRedo(rules, current, current.undone.length);
      this.store.save({ ...current, ...whole, name, id: newStamp(), stamp: "" });
    }
    this.change(changes);
  }

  /** @param {Omit<SavedJourney, "id" | "stamp">} journey It is always kept beside the others. */
  add(journey) {
    this.open(this.store.save({ ...journey, id: newStamp(), stamp: "" }));
  }

  remove() {
    this.store.remove(this.current.id);
    this.open(this.store.all.at(-1));
  }

  /** What the party will do if the Warden goes on now. */
  intention() {
    const { rules, wish } = this;
    const { state, habits } = this.current;
    const wished = named(rules.actions, wish.action);
    const action = wished && isPossible(rules, state, wished) ? wished : usualAction(rules, state);
    const habit = `${state.watch}:${action?.name}`;
    const wishes = wish.deeds ?? habits[habit] ?? [];
    const own = state.party.map(({ id }) => wishes.find(({ who }) => who === id));
    const deeds = deedsFor(rules, state, action, own);
    return { action, habit, move: { deeds, choices: wish.choices } };
  }

  go() {
    const { habit, move } = this.intention();
    const { habits, typed, state } = this.current;
    const attempt = { move, typed, seed: newStamp(), answers: [] };
    this.advance(attempt, state.dawn ? habits : { ...habits, [habit]: asHabits(state, move) });
  }

  /** @param {FreeDeed} free */
  doFreely(free) {
    const { habits, typed } = this.current;
    const move = { deeds: [], choices: {}, free };
    this.advance({ move, typed, seed: newStamp(), answers: [] }, habits);
  }

  /** @param {number | null} answer */
  answer(answer) {
    const { attempt, habits } = this.current;
    if (attempt) this.advance({ ...attempt, answers: [...attempt.answers, answer] }, habits);
  }

  /**
   * @param {Attempt} attempt
   * @param {SavedJourney["habits"]} habits
   */
  advance(attempt, habits) {
    const { state, log } = this.current;
    try {
      const { next, lines } = attemptStep(this.rules, state, attempt);
      if (!next) return this.change({ attempt, habits });
      const entry = {
        kind: attempt.move.free ? "free" : "step",
        title: stepTitle(this.rules, state, attempt.move),
        lines,
        before: state,
      };
      this.goOnWith({ state: next, log: [...log, entry], attempt: null, habits, undone: [] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showNotice(error.message);
    }
  }

  /** A correction that changes nothing yet. */
  correction() {
    return new Correction(this.rules, this.current.state, pastStates(this.current));
  }

  /**
   * @param {Correction} correction
   * @param {Partial<SavedJourney>} others
   */
  correct(correction, others = {}) {
    this.goOnWith({ ...withCorrection(this.rules, this.current, correction.result()), ...others });
  }

  /** @param {string} text */
  note(text) {
    const { state, log } = this.current;
    const entry = {
      kind: "note",
      title: say("journey.note"),
      lines: [{ kind: "note", text }],
      before: state,
    };
    this.change({ log: [...log, entry] });
  }

  /** @param {number} index This entry of the log is undone, with all after it. */
  undo(index) {
    this.change(withUndo(this.rules, this.current, index));
  }

  redo() {
    this.change(withRedo(this.rules, this.current));
  }
}

/**
 * @param {State} state
 * @param {Pick<Move, "deeds">} move
 * @returns {Habit[]}
 */
export function asHabits({ party }, { deeds }) {
  return deeds.map((deed, index) => ({ ...deed, who: party[index].id }));
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {Move} move
 */
export function stepTitle(rules, state, move) {
  const watch = timeText(rules, state);
  if (move.free) {
    const title = named(rules.freeActions, move.free.action)?.title ?? "";
    const action = labelFor(state, title, [state.party[move.free.member]].filter(Boolean));
    return say("journey.go", { watch, action });
  }
  return state.dawn ? watch : say("journey.go", { watch, action: actionTitles(rules, move) });
}

/**
 * @param {Rules} rules
 * @param {Move} move
 */
export function actionTitles(rules, { deeds }) {
  const done = rules.actions.filter(({ name }) => deeds.some(({ action }) => action === name));
  return done.map(({ title }) => title).join(", ") || say("journey.wait");
}
