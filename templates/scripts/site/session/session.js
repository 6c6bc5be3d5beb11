// Changes the rollers' state one step at a time, and stores it after each.

import { Refusal } from "../../core/dice.js";
import { loadBundle } from "../../core/lazy-bundle.js";
import { SeededRandom } from "../../core/seeded-random.js";
import { say } from "../../core/strings.js";
import { EVERY_TABLE, resetTable } from "./state.js";
import { saveSession, session } from "./stored-session.js";
import { announce } from "../rollers/tray.js";

let queue = Promise.resolve();

/**
 * Changes to the session happen one at a time, since a roll may have to wait for a table.
 * @param {() => unknown} change
 */
export function inTurn(change) {
  queue = queue.then(change).then(saveSession).catch(showRefusal);
}

/**
 * Loads a bundle and uses it, in turn, so that what is pressed next finds it done. Without `use`
 * it only loads ahead, and a failure is not worth a message.
 * @param {string} name
 * @param {(bundle: any) => void} [use]
 */
export function withBundle(name, use) {
  const loading = loadBundle(name).catch(() => undefined);
  if (!use) return;
  queue = queue
    .then(() => loading)
    .then((bundle) => (bundle ? use(bundle) : announce(say("roller.not_loaded"))))
    .catch(showRefusal);
}

/** @param {unknown} error */
export function showRefusal(error) {
  if (error instanceof Refusal) announce(error.message);
  else reportError(error);
}

/**
 * Starts afresh, as each call of `wardenpress roll --seed` does. With no seed, rolls are random.
 * @param {string} seed
 */
export function setSeed(seed) {
  inTurn(() => {
    Object.assign(session, { seed, random: new SeededRandom(seed || undefined) });
    return seed && resetTable(session, EVERY_TABLE);
  });
}
