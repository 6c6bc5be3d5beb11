// Reads the likely files of text, and ranks their sections, tables and rows.

import { houseDocuments } from "./house-tables.js";
import { likelyFiles, loadSearchData, PREFIX_FIT } from "./index.js";
import { searchWords, snippetOf } from "./words.js";

/**
 * @typedef {[anchor: string, title: string, text: string, table: string]} Passage
 * @typedef {[url: string, title: string, place: string, passages: Passage[]]} SearchDocument
 * @typedef {object} SiteMatch
 * @property {string} url
 * @property {string} title
 * @property {string} page
 * @property {string[]} snippet plain text and matches by turns
 * @property {string} table
 * @property {string} home
 */

const MOST_RESULTS = 20;
const MOST_TERMS = 12;
/** For the index and the text together. */
const MOST_BYTES = 300_000;
/** The first letters of a word are only passed through, so they read little. */
const MOST_BYTES_FOR_FIRST_LETTERS = 60_000;
const FILES_AT_ONCE = 3;
/** Words that are found but not on the page, as web/search/wording.py marks them. */
const UNQUOTED = /\v.*?\v/g;
let latestSearch = 0;

/**
 * @param {string} query
 * @param {string} root the site's address
 * @returns {Promise<SiteMatch[]>}
 */
export async function findInSite(query, root) {
  const search = ++latestSearch;
  const terms = [...new Set(searchWords(query))].slice(0, MOST_TERMS);
  if (!terms.length) return [];
  const { files, bytesLoaded } = await likelyFiles(terms, root);
  const isBegun = /^[a-z]{1,2}$/.test(terms.join(""));
  let left = (isBegun ? MOST_BYTES_FOR_FIRST_LETTERS : MOST_BYTES) - bytesLoaded;
  const waiting = files.filter(({ bytes }, i) => (left -= bytes) >= 0 || !i);
  const found = houseDocuments().flatMap((each) => matchesIn(each, terms));
  while (waiting.length && search === latestSearch) {
    const batch = waiting.splice(0, FILES_AT_ONCE);
    /** @type {SearchDocument[][]} */
    const loaded = await Promise.all(batch.map(({ path }) => loadSearchData(path, root)));
    found.push(...loaded.flat().flatMap((each) => matchesIn(each, terms)));
    // Files that look as good as the first may hold the best match, unless all they have is one
    // word outside any title.
    const mayBeBest = waiting[0]?.score === files[0].score && files[0].score > 1;
    if (found.length >= MOST_RESULTS && !mayBeBest) break;
  }
  found.sort((a, b) => b.score - a.score);
  return found.slice(0, MOST_RESULTS).map(({ home, page, passage, line }) => {
    const [anchor, title, , table] = passage;
    const snippet = snippetOf(line.replace(UNQUOTED, "").replaceAll("\t", " — "), terms);
    return { url: anchor ? `${home}#${anchor}` : home, title, page, snippet, table, home };
  });
}

/**
 * How well each term is met by some text: 1 by a whole word, less by the start of one.
 * @param {string} text
 * @param {string[]} terms
 * @returns {number[]}
 */
function termFits(text, terms) {
  const words = searchWords(text);
  return terms.map((t) => (words.includes(t) ? 1 : words.some((w) => w.startsWith(t)) ? PREFIX_FIT : 0));
}

/** @param {number[]} fits */
function sum(fits) {
  return fits.reduce((a, b) => a + b, 0);
}

/**
 * @param {SearchDocument} document
 * @param {string[]} terms
 */
function matchesIn([home, page, place, passages], terms) {
  const matches = passages.map((passage) => {
    const [, title, text, table] = passage;
    const [inTitle, inText] = [termFits(title, terms), termFits(text, terms)];
    const inPlace = termFits(`${page} ${place} ${table.replace(/[^/]*$/, "")}`, terms);
    // "hex hazard" asks for a title in a place, and no row of that table in particular.
    const isNamed = sum(inTitle) > 0 && terms.every((_, i) => inTitle[i] || inPlace[i]);
    const opening = text.split("\n", 1)[0];
    let best = { line: opening, fit: 0 };
    for (const line of sum(inText) ? text.split("\n") : []) {
      const fit = sum(termFits(line, terms));
      if (fit > best.fit) best = { line, fit };
    }
    const own = terms.map((_, i) => inTitle[i] || inText[i]);
    const named = sum(terms.map((_, i) => 8 * inTitle[i] || (isNamed ? 6 * inPlace[i] : 0)));
    // A title that says little else is the better match, and a table is what play stops for.
    const closeness = sum(inTitle) / (searchWords(title).length || 1);
    const score = named + 5 * closeness + 2 * best.fit + sum(inPlace) / 2 + (table ? 2.5 : 0);
    return { home, page, passage, line: isNamed ? opening : best.line, own, inPlace, score };
  });
  const meets = (/** @type {typeof matches[0]} */ match, /** @type {number} */ i) =>
    match.own[i] || match.inPlace[i];
  const some = matches.filter(({ own }) => sum(own));
  const whole = some.filter((match) => terms.every((_, i) => meets(match, i)));
  if (whole.length || !terms.every((_, i) => some.some((match) => meets(match, i)))) return whole;
  // The terms are all on the page, but in different places.
  const best = some.reduce((a, b) => (b.score > a.score ? b : a));
  return [{ ...best, score: best.score / 10 }];
}
