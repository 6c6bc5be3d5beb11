// Plays the open episode of the open campaign. Every change of state is one entry in its log.

import { freshId } from "../../common/ids.js";
import { Refusal } from "../../core/dice.js";
import { showNotice } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { attemptStep } from "../engine/attempt.js";
import {
  deedsFor,
  isPossible,
  NO_DEEDS,
  takesTime,
  usualAction,
  waitingMove,
} from "../engine/procedure.js";
import { named } from "../engine/rules.js";
import { isDawn, timeNow } from "../engine/time.js";
import { stepTitle, timeText } from "../engine/wording.js";
import { patchBetween } from "../storage/patches.js";
import { watchesOwed } from "./carrying-on.js";
import { OpenCampaign } from "./open-campaign.js";
import { playersView } from "./players-view.js";
import { applies, stepsOffered, withRollAskedAgain } from "./replay.js";

/** @import { Attempt } from "../engine/attempt.js" */
/** @import { Edit } from "../engine/edits.js" */
/** @import { Move } from "../engine/procedure.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Episode, Habit } from "../storage/format.js" */

/** @typedef {{action?: string, deeds?: Habit[], choices: Record<string, string>}} Wish */

export class Tracker extends OpenCampaign {
  /** @type {Wish} */
  wish = { choices: {} };
  /** The episode and the time for which that wish was made. */
  wishedAt = "";

  /** What the party will do if the Warden goes on now. */
  intention() {
    const { rules } = this;
    const { state, habits } = this.current;
    const now = [this.campaign?.id, this.campaign?.past.length, timeText(rules, state)].join();
    if (now !== this.wishedAt) [this.wish, this.wishedAt] = [{ choices: {} }, now];
    const { wish } = this;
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
    const { current } = this;
    if (isDawn(this.rules, current.state)) return this.advance(current, this.attemptAt({}));
    const habits = { ...current.habits, [habit]: asHabits(current.state, move) };
    this.advance({ ...current, habits }, this.attemptAt(move));
  }

  /**
   * @param {Partial<Move>} move
   * @param {number} times For a wait, a rest or time spent away.
   */
  play(move, times = 1) {
    this.advance(this.current, { ...this.attemptAt(move), left: times - 1 });
  }

  /** @param {number} watches */
  wait(watches) {
    this.play(waitingMove(this.rules, this.current.state), watches);
  }

  /**
   * @param {Edit} edit
   * @param {string} title
   */
  edit(edit, title = say("journey.correction")) {
    this.play({ edit, title });
  }

  /** @param {string} text It is the Warden's own, unless the players saw it written. */
  note(text) {
    const note = { kind: "note", text, secret: !playersView.isOn };
    this.play({ note, title: say("journey.note") });
  }

  /**
   * Adds an episode to the open campaign.
   * @param {State} state From `carriedState`.
   * @param {Edit} [edit] What the Warden changed before setting out.
   */
  carryOn(state, edit) {
    const { watches, minutes } = watchesOwed(this.rules, state);
    this.startEpisode({ ...state, minutes });
    if (this.refusal?.isConnected) return;
    if (edit) this.edit(edit, say("journey.before_setting_out"));
    if (watches) this.play({ away: true }, watches);
  }

  /** @param {number | null} answer */
  answer(answer) {
    const { current } = this;
    const { attempt } = current;
    if (attempt) this.advance(current, { ...attempt, answers: [...attempt.answers, answer] });
  }

  /** Stops asking for dice until the wait or the rest is over. */
  rollTheRest() {
    const { rules, current } = this;
    if (!current.attempt) return;
    const { given } = attemptStep(rules, current.state, current.attempt);
    this.advance(current, { ...current.attempt, typed: false, answers: [], earlier: given });
  }

  /**
   * @param {number} index Of a step in the log.
   * @param {number} place Of a roll among its answers.
   */
  changeRoll(index, place) {
    this.change(withRollAskedAgain(this.rules, this.current, index, place));
  }

  /** @param {boolean} all Whether to go on for as long as the steps apply and ask nothing new. */
  playAgain(all) {
    const { rules } = this;
    for (let [step] = stepsOffered(rules, this.current); step;) {
      const { current } = this;
      if (current.attempt || !applies(rules, current.state, step)) return;
      this.advance(current, step.attempt);
      const [next] = stepsOffered(rules, this.current);
      if (!all || next?.attempt.seed === step.attempt.seed) return;
      step = next;
    }
  }

  /**
   * @param {Partial<Move>} move
   * @returns {Attempt}
   */
  attemptAt(move) {
    const typed = Boolean(this.campaign?.typed);
    return { move: { ...NO_DEEDS, ...move }, typed, seed: freshId(), answers: [] };
  }

  /**
   * @param {Episode} episode
   * @param {Attempt} attempt
   */
  advance(episode, attempt) {
    try {
      const open = withAttempt(this.rules, episode, attempt);
      if (open.log === episode.log) return this.change(open);
      // A note disturbs neither Redo nor a question that is open.
      if (attempt.move.note) return this.change({ ...open, attempt: episode.attempt });
      // The steps after a changed roll are offered again, so they need no copy to keep them.
      const isOffered = episode.again?.some((step) => step.attempt.seed === attempt.seed);
      const again = isOffered || stepsOffered(this.rules, open).length ? open.again : undefined;
      this.goOn({ open: { ...open, again, undone: [] } }, !isOffered);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showNotice(error.message);
    }
  }
}

/**
 * Plays a step, and those that follow in the same wait or rest, until something must be asked.
 * @param {Rules} rules
 * @param {Episode} episode
 * @param {Attempt} first
 * @returns {Episode}
 */
function withAttempt(rules, episode, first) {
  let { state, log } = episode;
  for (let attempt = first; ;) {
    const { next, lines, given } = attemptStep(rules, state, attempt);
    if (!next) return { ...episode, state, log, attempt };
    const { move, seed, typed, joined } = attempt;
    const back = patchBetween(next, state);
    if (move.edit && !Object.keys(back).length) return { ...episode, attempt: null };
    const kind = takesTime(move) ? "step" : move.note ? "note" : move.edit ? "correction" : "free";
    const entry = {
      ...{ kind, title: stepTitle(rules, state, move), day: timeNow(rules, state).day, lines, back },
      attempt: { move, seed, typed, joined, answers: [], earlier: given },
      note: episode.again?.find((step) => step.attempt.seed === seed)?.note,
    };
    // A dawn is no Watch, so it counts for nothing in a wait.
    const isDawnOnly = kind === "step" && isDawn(rules, state) && !move.rest;
    const left = attempt.left === undefined ? 0 : attempt.left + Number(isDawnOnly);
    [state, log] = [next, [...log, entry]];
    if (!left) return { ...episode, state, log, attempt: null };
    const following = move.rest || move.away ? move : waitingMove(rules, state);
    attempt = {
      move: following,
      seed: freshId(),
      typed,
      answers: [],
      joined: true,
      left: left - 1,
    };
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
