// What the reminder to make a backup remembers.

import { declareStored, expectStored } from "../../core/storage.js";

/**
 * @typedef {object} Reminder
 * @property {boolean} told Whether the Warden has been reminded.
 * @property {string[]} backedUp The fingerprints of the items that are in a backup file.
 */

export const storedReminder = declareStored({
  name: "reminder",
  check(/** @type {Reminder} */ reminder) {
    expectStored(Array.isArray(reminder.backedUp));
    return reminder;
  },
  // It is about this browser alone.
  restore: { as: "nothing" },
});
