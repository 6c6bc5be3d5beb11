// Text to the words that search knows. web/search/words.py does the same.

/** @typedef {{start: number, end: number, term: string}} Hit */

const UNSPACED = "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3040-\\u30ff\\u3400-\\u9fff";
const SEARCH_WORD = new RegExp(`(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+|[\\p{L}\\p{N}]`, "gu");
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const UNUSUAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");
/** The characters that a snippet shows before and after its first match. */
const [BEFORE, AFTER] = [45, 110];

/** @param {string} text */
function foldForSearch(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(ACCENTS, "");
  return bare.replace(UNUSUAL_LETTERS, (letter) => PLAIN_LETTERS[letter]);
}

/**
 * @param {string} text
 * @returns {string[]}
 */
export function searchWords(text) {
  return foldForSearch(text).match(SEARCH_WORD) ?? [];
}

/**
 * Where in the text a word starts with one of the terms.
 * @param {string} text
 * @param {string[]} terms
 * @returns {Hit[]}
 */
export function searchHits(text, terms) {
  // Folding changes lengths, so each folded character remembers where it came from.
  let folded = "";
  /** @type {number[]} */
  const origins = [];
  let position = 0;
  for (const character of text) {
    folded += foldForSearch(character);
    while (origins.length < folded.length) origins.push(position);
    position += character.length;
  }
  return [...folded.matchAll(SEARCH_WORD)].flatMap(({ 0: word, index }) => {
    const term = terms.find((each) => word.startsWith(each));
    if (!term) return [];
    const [start, end] = [origins[index], origins[index + term.length] ?? text.length];
    return start < end ? [{ start, end, term }] : [];
  });
}

/**
 * The hit that has the most different terms close after it.
 * @param {Hit[]} hits
 * @returns {Hit | undefined}
 */
export function bestSearchHit(hits) {
  const counts = hits.map(({ start }, i) => {
    const close = hits.slice(i, i + AFTER).filter(({ end }) => end <= start + AFTER);
    return new Set(close.map(({ term }) => term)).size;
  });
  return hits[counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0))];
}

/**
 * A line cut down to where it best meets the terms, as plain text and matches by turns.
 * @param {string} line
 * @param {string[]} terms
 */
export function snippetOf(line, terms) {
  const hits = searchHits(line, terms);
  const { start, end } = bestSearchHit(hits) ?? { start: 0, end: 0 };
  const before = line.slice(0, start);
  const parts = [before.length > BEFORE ? `…${before.slice(-BEFORE).replace(/^\S*\s/, "")}` : before];
  const stop = Math.max(end, start + AFTER);
  const shown = hits.filter((hit) => hit.start >= start && hit.end <= stop);
  shown.forEach((hit, i) => {
    if (i) parts.push(line.slice(shown[i - 1].end, hit.start));
    parts.push(line.slice(hit.start, hit.end));
  });
  const rest = line.slice(shown.at(-1)?.end ?? 0, stop);
  const after = stop < line.length ? `${rest.replace(/\s\S*$/, "")}…` : rest;
  return shown.length ? [...parts, after] : [after];
}
