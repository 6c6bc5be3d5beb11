// Makes a roll: loads its tables, shows the result and logs it.

import { inTurn } from "./session/session.js";
import { session } from "./session/stored-session.js";
import { rollAndLog, takeBackStep } from "./session/state.js";
import { showResult } from "./rollers/tray.js";

/** @import { RollRequest } from "../core/roll/result.js" */
/** @import { Throw } from "../core/seeded-random.js" */

/**
 * Whatever the request leaves open is as the table's controls show.
 * @param {RollRequest} request
 * @param {Throw[] | (() => Promise<Throw[]>)} [given] Or what reads them, when the roll's turn comes.
 * @param {boolean} replacesLast whether the latest roll was only a first go at this one
 */
export function play(request, given, replacesLast = false) {
  inTurn(async () => {
    const throws = typeof given === "function" ? await given() : given;
    if (replacesLast && session.steps.at(-1)?.kind === "roll") takeBackStep(session);
    showResult(await rollAndLog(session, request, throws), request);
  });
}
