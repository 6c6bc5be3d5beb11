// Loads the parts of the index that a query needs, and says which pages are worth opening.

/** @typedef {{documents: string[], parts: Record<string, number>}} SearchContents */

/** The most that one word may load. A letter or two can match far more than is worth fetching. */
const SEARCH_BUDGET = 100_000;
const SLOT_LENGTH = 3;
const IN_TITLE = "!";

/** @type {Map<string, Promise<any>>} */
const searchFiles = new Map();
/** @type {Map<string, unknown>} */
const searchArrivals = new Map();

/**
 * Each file of the index is a script that calls this.
 * @param {[string, unknown]} file
 */
export function receiveSearchData([name, value]) {
  searchArrivals.set(name, value);
}

/**
 * @param {string} name
 * @param {string} root
 * @returns {Promise<any>}
 */
export function loadSearchData(name, root) {
  const loading =
    searchFiles.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(`wardenpress/search/${name}.js`, root).href;
      script.setAttribute("charset", "utf-8");
      script.onload = () => resolve(searchArrivals.get(name));
      script.onerror = () => {
        searchFiles.delete(name);
        reject(new Error(`${script.src} could not be loaded`));
      };
      document.head.append(script);
    });
  searchFiles.set(name, loading);
  return loading;
}

/**
 * The slots of the pages with a word that starts with `term`: 1 for the whole word, otherwise less.
 * @param {string} term
 * @param {SearchContents} contents
 * @param {string} root
 * @returns {Promise<{slots: Map<string, number>, complete: boolean}>}
 */
async function lookUpTerm(term, contents, root) {
  // Sorted, the part with the word itself comes before those of longer words.
  const needed = Object.keys(contents.parts)
    .filter((prefix) => prefix.startsWith(term) || term.startsWith(prefix))
    .sort();
  let spent = 0;
  const chosen = needed.filter((prefix, i) => (spent += contents.parts[prefix]) < SEARCH_BUDGET || !i);
  const parts = await Promise.all(
    chosen.map((prefix) => {
      const bytes = [...new TextEncoder().encode(prefix)];
      const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
      return loadSearchData(`words/w${hex}`, root);
    }),
  );
  const slots = new Map();
  for (const [word, postings] of parts.flatMap((part) => Object.entries(part))) {
    if (!word.startsWith(term)) continue;
    for (let at = 0; at < postings.length; at += SLOT_LENGTH) {
      const slot = postings.slice(at, at + SLOT_LENGTH);
      slots.set(slot, Math.max(slots.get(slot) ?? 0, word === term ? 1 : 0.6));
    }
  }
  return { slots, complete: chosen.length === needed.length };
}

/**
 * The ids of the pages that may hold every term, the most promising first.
 * @param {string[]} terms
 * @param {string} root
 */
export async function likelyPages(terms, root) {
  /** @type {SearchContents} */
  const contents = await loadSearchData("contents", root);
  const lookUp = (mark = "") => Promise.all(terms.map((t) => lookUpTerm(mark + t, contents, root)));
  const [anywhere, inTitles] = await Promise.all([lookUp(), lookUp(IN_TITLE)]);
  const scored = contents.documents.map((id) => {
    const slot = id.slice(0, SLOT_LENGTH);
    const sum = (found = anywhere) => found.reduce((n, { slots }) => n + (slots.get(slot) ?? 0), 0);
    const possible = anywhere.every(({ slots, complete }) => !complete || slots.has(slot));
    return { id, score: possible ? sum() + 4 * sum(inTitles) : 0 };
  });
  return scored.filter(({ score }) => score).sort((a, b) => b.score - a.score).map(({ id }) => id);
}
