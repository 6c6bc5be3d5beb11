// Makes a roll: loads its tables, shows the result and logs it.

import { loadHome, TABLES } from "../core/loaded-tables.js";
import { resultText, rollsIn } from "../core/result.js";
import { Roller } from "../core/roller.js";
import { inTurn, session } from "./session.js";
import { showResult } from "./tray.js";

/** @import { RollRequest, RollResult } from "../core/result.js" */
/** @import { Throw } from "../core/seeded-random.js" */

const LOG_LENGTH = 200;
const PARTS_LOGGED = 300;

/**
 * Rolls, shows and logs.
 * @param {RollRequest} request
 * @param {Throw[]} [given]
 * @param {boolean} replacesLast whether the latest roll was only a first go at this one
 */
export function play(request, given, replacesLast = false) {
  inTurn(async () => {
    const result = await rollLoading({ ...request, choices: session.choices }, given);
    showResult(result);
    if (replacesLast) session.log.pop();
    session.log = [...session.log.slice(1 - LOG_LENGTH), loggable(result)];
  });
}

/**
 * @param {RollRequest} request
 * @param {Throw[]} [given]
 */
export async function rollLoading(request, given) {
  const steps = new Roller(TABLES, session.random, session.memory).steps(request, given);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await loadHome(step.value.home ?? "");
  }
}

/**
 * A roll of very many parts is logged as its text alone.
 * @param {RollResult} result
 */
export function loggable(result) {
  return rollsIn(result).length > PARTS_LOGGED
    ? { ...result, parts: [resultText(result)] }
    : result;
}
