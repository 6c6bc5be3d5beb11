// All that sets the two kinds of route apart.

/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */

/**
 * @typedef {object} Crawl
 * @property {string} name Interface strings that differ start with it.
 * @property {number} plainLength A leg's Watches, before its choices add any.
 * @property {boolean} legsAreAreas Then the party is in a leg until it sets foot in the next, and
 *   the end of a leg is no event.
 * @property {string} words The string that counts progress.
 * @property {(state: State) => [done: number, all: number]} measure
 */

/** @type {Record<Rules["kind"], Crawl>} */
const CRAWLS = {
  pointcrawl: {
    name: "pointcrawl",
    plainLength: 0,
    legsAreAreas: false,
    words: "travelled",
    measure: ({ progress, length }) => [progress, length],
  },
  hexcrawl: {
    name: "hexcrawl",
    plainLength: 1,
    legsAreAreas: true,
    words: "crossed",
    measure: ({ leg, progress, length, route }) => [leg + progress / length, route.length],
  },
};

/**
 * @param {Rules} rules
 * @returns {Crawl}
 */
export function crawlOf(rules) {
  return CRAWLS[rules.kind];
}
