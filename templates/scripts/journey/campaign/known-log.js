// A log as its reader may know it. Every view of a log is drawn from this, and never from the log.

import { say } from "../../core/strings.js";

/** @import { LogLine } from "../engine/story.js" */
/** @import { LogEntry } from "../storage/format.js" */

/**
 * @typedef {object} KnownEntry
 * @property {number} index Its place in the log.
 * @property {number} day
 * @property {string} title
 * @property {LogLine[]} lines
 * @property {string} [note]
 */

/**
 * @param {LogLine[]} lines
 * @param {boolean} players
 * @returns {LogLine[]}
 */
export function knownLines(lines, players) {
  return lines.flatMap((line) => {
    if (!(players && line.secret)) return [line];
    return line.instead ? [{ kind: line.kind, text: line.instead }] : [];
  });
}

/**
 * @param {LogEntry[]} log
 * @param {boolean} players
 * @returns {KnownEntry[]}
 */
export function knownLog(log, players) {
  return log.flatMap(({ kind, day, title, lines: all, note }, index) => {
    const lines = knownLines(all, players);
    if (!lines.length && kind === "note") return [];
    if (!lines.length) lines.push({ kind: "say", text: say("journey.uneventful") });
    return { index, day, title, lines, note: players ? undefined : note };
  });
}
