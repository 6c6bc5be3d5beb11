// Loads the parts of the index that a query needs, and says which files of text are worth reading.

/**
 * @typedef {[path: string, bytes: number, firstWord: string]} WordFile
 * @typedef {[path: string, bytes: number, codes: string]} PageFile
 */

/** The first letter or two of a word can match far more than is worth fetching. */
const FILES_FOR_TERM = 2;
/** What follows a word in the index says where it stands, and so how much it counts. */
const WEIGHTS = new Map([["!", 5], ["/", 2]]);
/** How well the start of a word meets a term, when the whole word would give 1. */
export const PREFIX_FIT = 0.6;

/** @type {Map<string, Promise<any>>} */
const requests = new Map();
/** @type {Map<string, unknown>} */
const arrivals = new Map();

/**
 * Each file of the index is a script that calls this.
 * @param {[string, unknown]} file
 */
export function receiveSearchData([path, value]) {
  arrivals.set(path, value);
}

/**
 * @param {string} path
 * @param {string} root
 * @returns {Promise<any>}
 */
export function loadSearchData(path, root) {
  const loading =
    requests.get(path) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(path, root).href;
      script.setAttribute("charset", "utf-8");
      script.onload = () => resolve(arrivals.get(path));
      script.onerror = () => {
        // The site may have been published again since its contents were read.
        requests.clear();
        reject(new Error(`${script.src} could not be loaded`));
      };
      document.head.append(script);
    });
  requests.set(path, loading);
  return loading;
}

/**
 * By each document's code, how well its best word meets `term`.
 * @param {string} term
 * @param {WordFile[]} all
 * @param {string} root
 */
async function lookUp(term, all, root) {
  const first = all.findLastIndex(([, , firstWord]) => firstWord <= term);
  const needed = all.filter(([, , firstWord], i) => i === first || firstWord.startsWith(term));
  const files = needed.slice(0, FILES_FOR_TERM);
  /** @type {Record<string, string>[]} */
  const lists = await Promise.all(files.map(([path]) => loadSearchData(path, root)));
  /** @type {Map<string, number>} */
  const scores = new Map();
  for (const [key, codes] of lists.flatMap(Object.entries)) {
    if (!key.startsWith(term)) continue;
    const weight = WEIGHTS.get(key.slice(-1));
    const word = weight ? key.slice(0, -1) : key;
    const score = (weight ?? 1) * (word === term ? 1 : PREFIX_FIT);
    for (const code of codes) scores.set(code, Math.max(scores.get(code) ?? 0, score));
  }
  return { scores, files, complete: files.length === needed.length };
}

/**
 * The files with a document that may hold every term, the most promising first, and the size of
 * what was loaded to tell.
 * @param {string[]} terms
 * @param {string} root
 */
export async function likelyFiles(terms, root) {
  /** @type {{words: WordFile[], pages: PageFile[]}} */
  const contents = await loadSearchData("wardenpress/search/contents.js", root);
  const found = await Promise.all(terms.map((term) => lookUp(term, contents.words, root)));
  const scoreOf = (/** @type {string} */ code) =>
    found.every(({ scores, complete }) => !complete || scores.has(code))
      ? found.reduce((sum, { scores }) => sum + (scores.get(code) ?? 0), 0)
      : 0;
  const files = contents.pages.map(([path, bytes, codes]) => {
    return { path, bytes, score: Math.max(...[...codes].map(scoreOf)) };
  });
  const loaded = [...new Set(found.flatMap((each) => each.files))];
  return {
    files: files.filter(({ score }) => score).sort((a, b) => b.score - a.score || a.bytes - b.bytes),
    bytesLoaded: loaded.reduce((sum, [, bytes]) => sum + bytes, 0),
  };
}
