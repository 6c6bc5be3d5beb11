// The tracker's dice, and the Warden's answers.

import { parseDice } from "../../core/dice.js";
import { Roller } from "../../core/roll/roller.js";
import { SeededRandom } from "../../core/seeded-random.js";
import { say } from "../../core/strings.js";
import { spreadOf, usualModifier } from "../../core/table.js";
import { playStep } from "./procedure.js";
import { Story } from "./story.js";
import { labelFor } from "./wording.js";

/** @import { Dice } from "../../core/dice.js" */
/** @import { RollResult } from "../../core/roll/result.js" */
/** @import { TableData } from "../../core/table.js" */
/** @import { Move, Question, Resolver } from "./procedure.js" */
/** @import { Rules } from "./rules.js" */
/** @import { State } from "./state.js" */
/** @import { LogLine } from "./story.js" */

/**
 * A step that may be part-way. Played again with one more answer, the same dice fall.
 * @typedef {object} Attempt
 * @property {Move} move
 * @property {string} seed
 * @property {boolean} typed Whether the Warden is asked for each roll.
 * @property {(number | null)[]} answers An answer's index or a typed total; null has it rolled.
 * @property {Given[]} [earlier] For a step that is played again, the answers that it had.
 * @property {number} [left] How many more Watches of waiting, or days of rest, follow it.
 * @property {boolean} [joined] Whether it follows another in that way, and is undone with it.
 */
/** @typedef {[prompt: string, answer?: number | null]} Given Without an answer, it is asked again. */
/** @typedef {{by: number, title: string}} Addition What the tracker adds to a typed roll. */
/** @typedef {{text: string, answers?: string[], dice?: Dice, adds?: Addition}} Prompt */

class Unanswered extends Error {
  /** @param {Prompt} prompt */
  constructor(prompt) {
    super(prompt.text);
    this.prompt = prompt;
  }
}

/** @implements {Resolver} */
class TrackerResolver {
  /**
   * @param {Rules} rules
   * @param {State} state
   * @param {Attempt} attempt
   */
  constructor(rules, state, { seed, typed, answers, earlier = [] }) {
    this.rules = rules;
    this.tables = rules.table;
    this.random = new SeededRandom(seed);
    this.typed = typed;
    this.answers = [...answers];
    this.earlier = [...earlier];
    /** @type {Given[]} */
    this.given = [];
    this.story = new Story(rules, state, seed);
  }

  /**
   * An earlier answer is used only for the very same question, or the same dice.
   * @param {Prompt} prompt
   */
  answer(prompt) {
    const key = `${prompt.text}|${prompt.dice?.text ?? prompt.answers}`;
    const index = this.earlier.findIndex(([asked]) => asked === key);
    let answer = index < 0 ? undefined : this.earlier.splice(index, 1)[0][1];
    if (answer === undefined && prompt.dice && !this.typed) return null;
    if (answer === undefined) answer = this.answers.shift();
    if (answer === undefined) throw new Unanswered(prompt);
    this.given.push([key, answer]);
    return answer;
  }

  /** @param {Question} question */
  ask({ text, answers }) {
    return Math.min(Math.max(this.answer({ text, answers }) ?? 0, 0), answers.length - 1);
  }

  /**
   * @param {Dice} dice
   * @param {string} text
   * @param {Addition} [adds]
   */
  byHand(dice, text, adds) {
    const place = this.given.length;
    const total = this.answer({ text, dice, adds }) ?? undefined;
    return { total, typed: place < this.given.length ? place : undefined };
  }

  /**
   * @param {Dice} dice
   * @param {string} label
   * @param {State} state
   */
  total(dice, label, state) {
    this.story.catchUp(state);
    // Dice that are taken away are still thrown, and typed, as a positive number.
    const sign = dice.terms.every(([, , factor]) => factor < 0) && !dice.constant ? -1 : 1;
    const thrown = (sign < 0 && parseDice(dice.text.slice(1))) || dice;
    const { total = this.random.throw(thrown).total, typed } = this.byHand(thrown, label);
    this.story.tell(state, { kind: "roll", label, dice: thrown.text, result: `${total}`, typed });
    return total * sign;
  }

  /** @type {Resolver["stepsDown"]} */
  stepsDown({ dice, downOn, label }, state) {
    this.story.catchUp(state);
    const { total = this.random.throw(dice).total, typed } = this.byHand(dice, label);
    const thrown = say("journey.rolled", { dice: dice.text, total });
    const result = say(total <= downOn ? "journey.steps_down" : "journey.holds");
    this.story.tell(state, { kind: "roll", label, dice: thrown, result, typed });
    return total <= downOn;
  }

  /** @type {Resolver["roll"]} */
  roll(step, request, state, who) {
    const table = /** @type {TableData} */ (this.tables.get(step.detail.table));
    const dice = spreadOf(table, request.variant)?.dice;
    const label = labelFor(state, table.title, who);
    this.story.catchUp(state);
    const source = this.rules.choice.get(step.using) ?? this.rules.counter.get(step.using);
    const adds = { by: request.modifier ?? usualModifier(table), title: source?.title ?? "" };
    const asked = table.id in state.foretold ? undefined : dice && this.byHand(dice, label, adds);
    const given = state.foretold[table.id] ?? asked?.total;
    const memory = {
      runs: new Map(Object.entries(state.streaks)),
      drawn: new Map(Object.entries(state.drawn).map(([pile, rows]) => [pile, new Set(rows)])),
    };
    const throws = given === undefined ? [] : [{ total: given, faces: [] }];
    const result = new Roller(this.tables, this.random, memory).roll(request, throws);
    state.streaks = Object.fromEntries(memory.runs);
    state.drawn = Object.fromEntries([...memory.drawn].map(([pile, rows]) => [pile, [...rows]]));
    const sum = result.thrown ?? result.total;
    const total = sum === undefined ? undefined : sum - (result.modifier ?? 0);
    const rolled = () => firstDice(result)?.total ?? 0;
    return { name: result.name ?? "", total, rolled, result, typed: asked?.typed };
  }
}

/** @param {RollResult} result */
export function firstDice({ parts }) {
  return parts.filter((part) => typeof part !== "string").find(({ request }) => request.dice);
}

/**
 * Plays as far as the answers go. It ends with the next state, or with what must be asked.
 * @param {Rules} rules
 * @param {State} state
 * @param {Attempt} attempt
 * @returns {{lines: LogLine[], given: Given[], next?: State, prompt?: Prompt}}
 */
export function attemptStep(rules, state, attempt) {
  const resolver = new TrackerResolver(rules, state, attempt);
  const {
    given,
    story: { lines },
  } = resolver;
  try {
    return { next: playStep(rules, state, attempt.move, resolver), lines, given };
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    return { prompt: error.prompt, lines, given };
  }
}
