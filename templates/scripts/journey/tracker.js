// The journey that is open, and all that the Warden can do to it. Every change is saved.

import { Refusal } from "../core/dice.js";
import { showNotice } from "../core/dom.js";
import { say } from "../core/strings.js";
import { attemptStep } from "./logic/attempt.js";
import { correctionLines, timeText } from "./logic/changes.js";
import { deedsFor, isPossible, usualAction } from "./logic/procedure.js";
import { named } from "./logic/rules.js";
import { fitState } from "./logic/state.js";
import { newStamp } from "./storage/format.js";
import { JourneyStore } from "./storage/store.js";

/** @import { Attempt } from "./logic/attempt.js" */
/** @import { Deed, Move } from "./logic/procedure.js" */
/** @import { Rules } from "./logic/rules.js" */
/** @import { State } from "./logic/state.js" */
/** @import { SavedJourney } from "./storage/format.js" */
/** @import { JourneyDraft } from "./views/form.js" */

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
    /** @type {Pick<SavedJourney, "state" | "log">[]} */
    this.undone = [];
    /** @type {{action?: string, deeds?: Deed[], choices: Record<string, string>}} */
    this.wish = { choices: {} };
    /** @type {JourneyDraft | undefined} A new or corrected journey that is not saved yet. */
    this.draft = undefined;
    this.store.stored.watch(() => this.follow());
  }

  get current() {
    return /** @type {SavedJourney} */ (this.journey);
  }

  /** @param {SavedJourney | undefined} journey */
  open(journey) {
    this.journey = journey && { ...journey, state: fitState(this.rules, journey.state) };
    [this.undone, this.wish, this.draft] = [[], { choices: {} }, undefined];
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

  /**
   * @param {Partial<SavedJourney>} changes
   * @param {Tracker["undone"]} undone What can be redone afterwards.
   */
  change(changes, undone = []) {
    const saved = this.store.save({ ...this.current, ...changes });
    if (!saved) {
      showNotice(say("journey.changed_elsewhere"));
      return this.open(this.store.find(this.current.id));
    }
    [this.journey, this.undone, this.draft] = [saved, undone, undefined];
    this.draw();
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
    const deeds = deedsFor(rules, state, action, wish.deeds ?? habits[habit]);
    return { action, habit, move: { deeds, choices: wish.choices } };
  }

  go() {
    const { habit, move } = this.intention();
    const { habits, typed, state } = this.current;
    const attempt = { move, typed, seed: newStamp(), answers: [] };
    this.advance(attempt, state.dawn ? habits : { ...habits, [habit]: move.deeds });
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
        kind: "step",
        title: stepTitle(this.rules, state, attempt.move),
        lines,
        before: state,
      };
      this.wish = { choices: {} };
      this.change({ state: next, log: [...log, entry], attempt: null, habits });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showNotice(error.message);
    }
  }

  /**
   * Corrections that follow each other are one entry in the log.
   * @param {State} corrected
   * @param {Partial<SavedJourney>} others
   */
  correct(corrected, others = {}) {
    const { log, state: now } = this.current;
    const last = log.at(-1);
    const joins = last?.kind === "correction";
    const before = joins ? fitState(this.rules, last.before) : now;
    const state = fitState(this.rules, corrected);
    const lines = correctionLines(this.rules, before, state);
    const entries = lines.length
      ? [{ kind: "correction", title: say("journey.correction"), lines, before }]
      : [];
    this.change({ state, log: [...(joins ? log.slice(0, -1) : log), ...entries], ...others });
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
    const { state, log } = this.current;
    const before = fitState(this.rules, log[index].before);
    this.wish = { choices: {} };
    this.change({ state: before, log: log.slice(0, index), attempt: null }, [
      ...this.undone,
      { state, log },
    ]);
  }

  redo() {
    this.change({ ...this.undone.at(-1) }, this.undone.slice(0, -1));
  }
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {Move} move
 */
export function stepTitle(rules, state, move) {
  const watch = timeText(rules, state);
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
