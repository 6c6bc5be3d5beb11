// All of a campaign that its reader may know, by episode and by day.

import { say } from "../../core/strings.js";
import { knownLog } from "./known-log.js";

/** @import { Campaign, Episode } from "../storage/format.js" */
/** @import { CampaignStore } from "../storage/store.js" */
/** @import { KnownEntry } from "./known-log.js" */

/**
 * @typedef {object} Chapter
 * @property {string} [id] That of a closed episode.
 * @property {string} name
 * @property {number} first Its first day.
 * @property {number} last
 * @property {{day: number, entries: KnownEntry[]}[]} days A place's note has the index -1.
 */

/**
 * @param {CampaignStore} store
 * @param {Campaign} campaign
 * @param {boolean} players
 * @returns {Chapter[]}
 */
export function chronicleOf(store, { past, open, places }, players) {
  /** @type {[string | undefined, Episode][]} */
  const episodes = [...store.episodes(past), [undefined, open]];
  const firstDays = episodes.map(([, { log, state }]) => (log[0] ?? state).day);
  const notes = players ? [] : Object.values(places);
  return episodes.map(([id, { log, state }], number) => {
    const [from, until = Infinity] = [number && firstDays[number], firstDays[number + 1]];
    const noted = notes
      .filter(({ day }) => from <= day && day < until)
      .map(({ day, title, text }) => ({ index: -1, day, title, lines: [], note: text }));
    /** @type {Map<number, KnownEntry[]>} */
    const days = new Map();
    for (const entry of [...knownLog(log, players), ...noted].sort((a, b) => a.day - b.day)) {
      const title = entry.title.replace(say("journey.when", { day: entry.day, watch: "" }), "");
      days.set(entry.day, [...(days.get(entry.day) ?? []), { ...entry, title }]);
    }
    return {
      ...{ id, name: state.name ?? "", first: firstDays[number], last: (log.at(-1) ?? state).day },
      days: [...days].map(([day, entries]) => ({ day, entries })),
    };
  });
}
