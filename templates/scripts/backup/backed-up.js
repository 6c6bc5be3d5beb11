// Saves a backup, and knows which of the Warden's work is in one.

import { downloadFile } from "../common/hand-over.js";
import { SeededRandom } from "../core/seeded-random.js";
import { listIn, ownHolding } from "./addresses.js";
import { contentOf, thingsIn } from "./contents.js";
import { backupText } from "./file.js";
import { storedReminder } from "./things/reminder.js";

/** @import { Holding } from "./addresses.js" */

export function saveBackup() {
  // Swedish writes dates year first, and this is the Warden's own day, not Greenwich's.
  const day = new Date().toLocaleDateString("sv");
  const holding = ownHolding();
  holding.delete(storedReminder.name);
  downloadFile(`wardenpress-backup-${day}.json`, backupText(holding));
  noteBackedUp(holding);
}

/** @param {Holding} holding What a backup file holds. */
export function noteBackedUp(holding) {
  const reminder = readReminder();
  const known = new Set([...reminder.backedUp, ...workIn(holding).map(fingerprint)]);
  const backedUp = workIn(ownHolding())
    .map(fingerprint)
    .filter((each) => known.has(each));
  if (backedUp.length) storedReminder.write({ ...reminder, backedUp });
}

export function hasWorkInNoBackup() {
  const known = new Set(readReminder().backedUp);
  return workIn(ownHolding()).some((item) => !known.has(fingerprint(item)));
}

export function readReminder() {
  return storedReminder.read() ?? { told: false, backedUp: [] };
}

/** @param {Holding} holding */
function workIn(holding) {
  return thingsIn(holding)
    .filter(({ isWork }) => isWork)
    .flatMap(({ name }) => listIn(holding, name));
}

/** @param {import("./contents.js").Item} item */
function fingerprint(item) {
  // A seed is hashed into the first state.
  return new SeededRandom(contentOf(item)).word().toString(36);
}
