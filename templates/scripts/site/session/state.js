// The one state behind every roller, and the changes to it. Nothing here touches the page.

import { loadHome, TABLES } from "../../core/loaded-tables.js";
import { freshMemory, plainMemory, revivedMemory, tableOfPile } from "../../core/roll/memory.js";
import { resultText, rollsIn } from "../../core/roll/result.js";
import { SeededRandom } from "../../core/seeded-random.js";
import { choicesFor } from "./choices.js";
import { PickedRoller } from "./picks.js";

/** @import { KeptFields } from "../../core/roll/kept.js" */
/** @import { PlainMemory } from "../../core/roll/memory.js" */
/** @import { RollRequest, RollResult } from "../../core/roll/result.js" */
/** @import { Throw } from "../../core/seeded-random.js" */
/** @import { Picks } from "./picks.js" */

/**
 * `asked` is its request before choices and picks were added. `resets` are the tables that were
 * reset after it and before the next entry.
 * @typedef {RollResult & {asked?: RollRequest, resets?: string[]}} Entry
 */
/**
 * One change, with what is needed to take it back.
 * @typedef {object} Step
 * @property {"roll" | "reroll" | "reset" | "clear"} kind
 * @property {PlainMemory} memory As it was before.
 * @property {number} length How many entries the log had.
 * @property {Record<number, Entry>} changed Those that were altered, as they were.
 * @property {Entry[]} dropped Those that were taken from the log's start.
 */
/** @typedef {ReturnType<typeof freshState>} State */

/** In `resets`, in place of a table's id. */
export const EVERY_TABLE = "";

export const LOG_LENGTH = 200;
const LOG_CHARACTERS = 800_000;
const PARTS_LOGGED = 300;
const STEPS_KEPT = 100;

export function freshState() {
  return {
    seed: "",
    random: new SeededRandom(),
    memory: freshMemory(),
    /** @type {Record<string, string>} As choices.js keeps them. */
    choices: {},
    /** @type {Record<string, Picks>} By table id. */
    picks: {},
    /** @type {Entry[]} Oldest first. */
    log: [],
    /** @type {Step[]} Oldest first. */
    steps: [],
  };
}

/**
 * Makes a change that can be undone. One that fails is taken back at once.
 * @template T
 * @param {State} state
 * @param {Step["kind"]} kind
 * @param {(step: Step) => T} change Changes the state, and notes in the step what it replaces.
 */
export async function asStep(state, kind, change) {
  const memory = plainMemory(state.memory);
  const step = { kind, memory, length: state.log.length, changed: {}, dropped: [] };
  state.steps.push(step);
  try {
    const made = await change(step);
    state.steps = state.steps.slice(-STEPS_KEPT);
    return made;
  } catch (error) {
    takeBackStep(state);
    throw error;
  }
}

/** @param {State} state */
export function takeBackStep(state) {
  const step = state.steps.pop();
  if (!step) return undefined;
  state.log = Object.assign([...step.dropped, ...state.log].slice(0, step.length), step.changed);
  state.memory = revivedMemory(step.memory);
  return step;
}

/**
 * Rolls, and loads tables as they are needed. Only `memory` and `random` are changed.
 * @param {Pick<State, "random" | "memory" | "picks">} state
 * @param {RollRequest} request
 * @param {Throw[]} [given]
 * @param {KeptFields} [kept]
 */
export async function rollWith({ random, memory, picks }, request, given, kept) {
  const roller = Object.assign(new PickedRoller(TABLES, random, memory), { picks });
  const steps = roller.steps(request, given, kept);
  let step;
  while (!(step = steps.next()).done) await loadHome(step.value.home ?? "");
  const result = step.value;
  if (!request.dice) result.picks = picks;
  const usual = JSON.stringify({ choices: request.choices ?? {}, picks });
  for (const field of result.fields ?? []) {
    if (JSON.stringify(field.settings) === usual) field.settings = undefined;
  }
  return result;
}

/**
 * Rolls as the controls show, and logs it.
 * @param {State} state
 * @param {RollRequest} asked
 * @param {Throw[]} [given]
 */
export function rollAndLog(state, asked, given) {
  return asStep(state, "roll", async (step) => {
    const choices = { ...(await choicesFor(state.choices, asked)), ...asked.choices };
    const result = await rollWith(state, { ...asked, choices }, given);
    addToLog(state, step, [{ ...result, asked }]);
    return result;
  });
}

/**
 * If the log grows too large to store, its oldest entries lose their parts before any is dropped.
 * @param {State} state
 * @param {Step} step
 * @param {Entry[]} entries
 */
export function addToLog(state, step, entries) {
  const log = [...state.log, ...entries.map(loggable)];
  const size = (/** @type {unknown} */ value) => JSON.stringify(value).length;
  let first = Math.max(0, log.length - LOG_LENGTH);
  let excess = size(log.slice(first)) - LOG_CHARACTERS;
  for (let index = first; excess > 0 && index < step.length; index++) {
    const [entry, text] = [log[index], textAlone(log[index])];
    const saved = size(entry) - size(text);
    if (saved <= 0) continue;
    step.changed[index] ??= entry;
    log[index] = text;
    excess -= saved;
  }
  while (excess > 0 && first < step.length) excess -= size(log[first++]);
  step.dropped = log.splice(0, first);
  state.log = log;
}

/**
 * A roll of very many parts is logged as its text alone.
 * @param {Entry} entry
 */
export function loggable(entry) {
  return rollsIn(entry).length > PARTS_LOGGED ? textAlone(entry) : entry;
}

/** @param {Entry} entry */
function textAlone(entry) {
  return { ...entry, parts: [resultText(entry)], unshown: undefined, fields: undefined };
}

/**
 * Ends a table's streak and puts its drawn rows back.
 * @param {State} state
 * @param {string} table Its id, or EVERY_TABLE.
 */
export async function resetTable(state, table) {
  const { drawn, runs } = state.memory;
  const isMeant = (/** @type {string} */ key) => [EVERY_TABLE, tableOfPile(key)].includes(table);
  const keys = [...drawn.keys(), ...runs.keys()].filter(isMeant);
  const [index, last] = [state.log.length - 1, state.log.at(-1)];
  // Noted even if there is nothing to undo, since a reroll may yet bring this table in.
  const note = () => {
    if (last) state.log[index] = { ...last, resets: [...new Set(last.resets).add(table)] };
  };
  if (!keys.length) return note();
  await asStep(state, "reset", (step) => {
    for (const key of keys) for (const kept of [drawn, runs]) kept.delete(key);
    if (last) step.changed[index] = last;
    note();
  });
}
