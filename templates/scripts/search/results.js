// Opens the likely pages, and ranks their sections, tables and rows.

import { likelyPages, loadSearchData } from "./index.js";
import { searchWords, snippetOf } from "./words.js";

/**
 * @typedef {[anchor: string, title: string, text: string, table: string]} SearchEntry
 * @typedef {{url: string, title: string, entries: SearchEntry[]}} SearchPage
 * @typedef {object} SiteMatch
 * @property {string} url
 * @property {string} title
 * @property {string} page
 * @property {[string, string, string]} snippet
 * @property {string} table
 * @property {string} home
 */

const MOST_RESULTS = 20;
const PAGES_AT_ONCE = 6;
const MOST_PAGES = 30;
let latestSearch = 0;

/**
 * @param {string} query
 * @param {string} root the site's address
 * @returns {Promise<SiteMatch[]>}
 */
export async function findInSite(query, root) {
  const search = ++latestSearch;
  const terms = [...new Set(searchWords(query))].slice(0, 12);
  if (!terms.length) return [];
  // The first letters of a word are only passed through, so they open few pages.
  const most = terms.join("").length < 3 ? PAGES_AT_ONCE : MOST_PAGES;
  const ids = (await likelyPages(terms, root)).slice(0, most);
  const found = [];
  while (ids.length && found.length < MOST_RESULTS && search === latestSearch) {
    const batch = ids.splice(0, PAGES_AT_ONCE).map((id) => loadSearchData(`pages/${id}`, root));
    for (const page of await Promise.all(batch)) found.push(...matchesIn(page, terms));
  }
  found.sort((a, b) => b.score - a.score);
  return found.slice(0, MOST_RESULTS).map(({ page, entry: [anchor, title, , table], line, term }) => ({
    url: anchor ? `${page.url}#${anchor}` : page.url,
    title,
    page: page.title,
    snippet: snippetOf(line, term),
    table,
    home: page.url,
  }));
}

/**
 * How well each term is met by some text: 1 by a whole word, less by the start of one.
 * @param {string} text
 * @param {string[]} terms
 * @returns {number[]}
 */
function termFits(text, terms) {
  const words = searchWords(text);
  return terms.map((t) => (words.includes(t) ? 1 : words.some((w) => w.startsWith(t)) ? 0.6 : 0));
}

/**
 * @param {SearchPage} page
 * @param {string[]} terms
 */
function matchesIn(page, terms) {
  const sum = (/** @type {number[]} */ fits) => fits.reduce((a, b) => a + b, 0);
  const inPageTitle = termFits(page.title, terms);
  const entries = page.entries.map((entry) => {
    const [, title, text, table] = entry;
    const [inTitle, inText] = [termFits(title, terms), termFits(text, terms)];
    let best = { line: text.split("\n", 1)[0], fits: terms.map(() => 0) };
    for (const line of sum(inText) ? text.split("\n") : []) {
      const fits = termFits(line, terms);
      if (sum(fits) > sum(best.fits)) best = { line, fits };
    }
    const own = terms.map((_, i) => inTitle[i] || inText[i]);
    // A title that says little else is the better match, and a table is what play stops for.
    const closeness = sum(inTitle) / (searchWords(title).length || 1);
    const score = 8 * sum(inTitle) + 4 * closeness + 2 * sum(best.fits) + sum(inPageTitle) / 2;
    const term = terms.find((_, i) => best.fits[i]) ?? "";
    return { page, entry, line: best.line, term, own, score: score + (table ? 2.5 : 0) };
  });
  const whole = entries.filter(({ own }) => sum(own) && own.every((f, i) => f || inPageTitle[i]));
  if (whole.length || !terms.every((_, i) => entries.some(({ own }) => own[i]))) return whole;
  // The terms are all on the page, but in different places.
  const best = entries.reduce((a, b) => (b.score > a.score ? b : a));
  return [{ ...best, score: best.score / 10 }];
}
