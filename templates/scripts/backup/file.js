// The backup file. Every version must open in every later release.

import { Refusal } from "../core/dice.js";
import { expectStored } from "../core/storage.js";
import { say } from "../core/strings.js";

/** @import { Holding } from "./addresses.js" */

const FORMAT = "wardenpress-backup";
const VERSION = 1;
const MOST_MB = 40;

/**
 * Values are kept as the text that was stored, so that even a damaged one is saved.
 * @param {Holding} holding
 */
export function backupText(holding) {
  return JSON.stringify({ format: FORMAT, version: VERSION, stored: Object.fromEntries(holding) });
}

/**
 * @param {File} file
 * @returns {Promise<Holding>}
 */
export async function readBackup(file) {
  if (file.size > MOST_MB * 1e6) throw new Refusal(say("backup.too_large", { most: MOST_MB }));
  try {
    const { format, version, stored } = JSON.parse(await file.text());
    expectStored(format === FORMAT && version >= 1);
    if (version > VERSION) throw new Refusal(say("backup.newer"));
    expectStored(Object.values(stored).every((text) => typeof text === "string"));
    return new Map(Object.entries(stored));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say("backup.damaged"));
  }
}
