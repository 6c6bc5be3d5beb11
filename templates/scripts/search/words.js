// Text to the words that search knows. web/search/words.py does the same.

const UNSPACED = "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3040-\\u30ff\\u3400-\\u9fff";
const SEARCH_WORD = new RegExp(`(?:(?![${UNSPACED}])[\\p{L}\\p{N}]){1,24}|[\\p{L}\\p{N}]`, "gu");
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const UNUSUAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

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
 * A line cut around the first word that starts with `term`.
 * @param {string} line
 * @param {string} term
 * @returns {[string, string, string]}
 */
export function snippetOf(line, term) {
  // Folding changes lengths, so each folded character remembers where it came from.
  let folded = "";
  const origins = [];
  let position = 0;
  for (const character of line) {
    folded += foldForSearch(character);
    while (origins.length < folded.length) origins.push(position);
    position += character.length;
  }
  const word = term && [...folded.matchAll(SEARCH_WORD)].find(([each]) => each.startsWith(term));
  const start = word ? origins[word.index] : 0;
  const end = word ? (origins[word.index + term.length] ?? line.length) : 0;
  const [before, after] = [line.slice(0, start), line.slice(end)];
  return [
    before.length > 50 ? `…${before.slice(-45).replace(/^\S*\s/, "")}` : before,
    line.slice(start, end),
    after.length > 110 ? `${after.slice(0, 100).replace(/\s\S*$/, "")}…` : after,
  ];
}
