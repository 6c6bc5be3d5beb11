// What happens, in plain words. A log keeps only these lines, so later edits cannot change it.

import { entriesInResult } from "../../common/entries-in-result.js";
import { signed } from "../../core/numbers.js";
import { resultText } from "../../core/roll/result.js";
import { say } from "../../core/strings.js";
import { changeLines } from "./changes.js";
import { copyState } from "./state.js";
import { labelFor } from "./wording.js";

/** @import { Met } from "../../common/entries-in-result.js" */
/** @import { RollResult } from "../../core/roll/result.js" */
/** @import { Rules, Step } from "./rules.js" */
/** @import { Member, State } from "./state.js" */

/**
 * @typedef {object} LogLine
 * @property {string} kind `roll`, `say`, `answer`, `change`, `arrival` or `note`.
 * @property {string} [label]
 * @property {string} [dice]
 * @property {string} [result]
 * @property {string} [text]
 * @property {number} [depth] For a roll within a roll.
 * @property {boolean} [secret] Left out of the players' view.
 * @property {string} [instead] The text that is then shown in its place.
 * @property {number} [typed] For a roll that was asked for, its place among the step's answers.
 * @property {{id: string, name: string, entries: Met[]}} [met] The entries that a roll named.
 */

export class Story {
  /**
   * @param {Rules} rules
   * @param {State} state
   * @param {string} [seed] The step's, which tells its encounters from any other's.
   */
  constructor(rules, state, seed) {
    this.seed = seed;
    this.rules = rules;
    /** The state as far as it has been told. Changes are summed up between other lines. */
    this.told = copyState(state);
    /** @type {LogLine[]} */
    this.lines = [];
  }

  /** @param {State} state */
  catchUp(state) {
    this.lines.push(...changeLines(this.rules, this.told, state));
    this.skip(state);
  }

  /**
   * Passes over changes that a line has told already.
   * @param {State} state
   */
  skip(state) {
    this.told = copyState(state);
  }

  /**
   * @param {State} state
   * @param {...LogLine} lines
   */
  tell(state, ...lines) {
    this.catchUp(state);
    this.lines.push(...lines);
  }

  /**
   * @param {State} state
   * @param {Step} step
   * @param {Member[]} who
   * @param {{result: RollResult, typed?: number}} outcome
   * @param {boolean} isBrief
   */
  rolled(state, { verb, secret }, who, { result, typed }, isBrief) {
    const lines = isBrief ? [{ ...rollLines(result)[0], text: "" }] : rollLines(result);
    const title = lines[0].label ?? "";
    const label = verb === "roll" ? title : say("journey.foreseen", { title });
    Object.assign(lines[0], { label: labelFor(state, label, who), typed });
    const entries = isBrief ? [] : entriesInResult(result, this.rules.table);
    if (entries.length) {
      const name = resultText(result);
      lines[lines.length - 1].met = {
        id: `${this.seed} ${this.lines.length} ${name}`,
        name,
        entries,
      };
    }
    this.tell(state, ...lines.map((line) => ({ ...line, secret })));
  }

  /**
   * An amount that needed no dice.
   * @param {State} state
   * @param {string} label
   * @param {Member[]} who
   * @param {number} amount
   */
  fixed(state, label, who, amount) {
    const result = amount ? `${amount}` : say("journey.nothing_found");
    this.tell(state, { kind: "roll", label: labelFor(state, label, who), result });
  }
}

/**
 * A roll, then the rolls within it. One that stands in mid-sentence stays there.
 * @param {RollResult} result
 * @returns {LogLine[]}
 */
function rollLines(result, depth = 0) {
  const { parts, name = "", meaning = "" } = result;
  /** @type {LogLine[]} */
  const nested = [];
  const words = parts.map((part, index) => {
    if (typeof part === "string") return part;
    const [before = " — ", after = " — "] = [parts[index - 1], parts[index + 1]];
    const standsAlone = /[:.—] $/.test(`${before}`) && after === " — ";
    if (!(part.request.table && standsAlone) || depth > 5) return resultText(part);
    nested.push(...rollLines(part, result.dice || !depth ? depth + 1 : depth));
    return "";
  });
  const cells = words
    .join("")
    .split(" — ")
    .map((cell) => cell.trim())
    .filter(Boolean);
  // A lookup that only leads on to other tables gets no line of its own.
  if (depth && !result.dice && !cells.length) return nested;
  const isNamed = name.length <= 40 || cells.length > 1;
  const head = isNamed ? cells.shift() : "";
  const text = [cells.join(" · "), meaning].filter(Boolean).join(" ");
  const label = result.variant ? `${result.title} (${result.variant})` : result.title;
  return [{ kind: "roll", label, dice: diceText(result), result: head, text, depth }, ...nested];
}

/** @param {RollResult} result */
function diceText({ dice, modifier, total: sum, thrown }) {
  if (sum === undefined) return "";
  const total = thrown === undefined ? sum : `${thrown}, ${say("flower.at", { hex: sum })}`;
  return say("journey.rolled", { dice: dice + (modifier ? signed(modifier) : ""), total });
}
