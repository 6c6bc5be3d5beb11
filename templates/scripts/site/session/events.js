// How the session and the tray reach the parts of the page that import them.

/** @import { RollRequest, RollResult } from "../../core/roll/result.js" */

/** @template T */
class PageEvent {
  /** @type {((detail: T) => void)[]} */
  listeners = [];

  /** @param {(detail: T) => void} listener */
  listen(listener) {
    this.listeners.push(listener);
  }

  /** @param {T} detail */
  emit(detail) {
    for (const listener of this.listeners) listener(detail);
  }
}

/** @type {PageEvent<void>} The session was changed, here or in another tab. */
export const sessionChanged = new PageEvent();

/** @type {PageEvent<RollRequest>} The Warden asked for a result to be rolled again. */
export const rollRepeated = new PageEvent();

/** @type {PageEvent<RollResult>} The tray shows a new result. */
export const resultShown = new PageEvent();

/** @type {PageEvent<void>} The Warden followed a result to its row on this page. */
export const rowVisited = new PageEvent();
