// On the page that a result leads to, finds the row or paragraph that it quoted, and marks it.

import { bestSearchHit, searchHits, searchWords } from "./words.js";

const BLOCKS = "tr, li, p, pre, dl > div, dt, dd, summary, figcaption";
/** Text that search does not read. */
const UNSEARCHED = "nav, form, select, script, style, [hidden], h1, h2, h3, h4, h5, h6";

export function clearSearchMarks() {
  for (const mark of document.querySelectorAll("mark.found")) {
    const parent = mark.parentNode;
    mark.replaceWith(...mark.childNodes);
    parent?.normalize();
  }
  document.querySelector(".found")?.classList.remove("found");
}

/**
 * Returns the mark to scroll to, if the page still has the words.
 * @param {{terms: string, quote: string}} match
 * @param {Element | null} from the result's heading or table
 */
export function markSearchMatch(match, from) {
  const terms = searchWords(match.terms);
  const quoted = searchWords(match.quote);
  let best = null;
  for (const [block, texts] of blocksFrom(from)) {
    const words = searchWords(texts.map(({ data }) => data).join(" "));
    const met = terms.filter((term) => words.some((word) => word.startsWith(term))).length;
    const score = met && met + quoted.filter((word) => words.includes(word)).length;
    if (score > (best?.score ?? 0)) best = { block, texts, score };
  }
  if (!best) return null;
  best.block.classList.add("found");
  let offset = 0;
  const marks = best.texts.flatMap((text) => {
    const base = offset;
    offset += text.length;
    // From the end, so that each split leaves the earlier positions as they are.
    return searchHits(text.data, terms)
      .reverse()
      .map(({ start, end, term }) => {
        return { start: base + start, end: base + end, term, mark: wrap(text, start, end) };
      })
      .reverse();
  });
  const hit = bestSearchHit(marks);
  return marks.find((each) => each === hit)?.mark ?? null;
}

/**
 * The text nodes of each row or paragraph, from an element to the end of the page.
 * @param {Element | null} from
 */
function blocksFrom(from) {
  const main = document.querySelector("main") ?? document.body;
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  if (from && main.contains(from)) walker.currentNode = from;
  /** @type {Map<Element, Text[]>} */
  const blocks = new Map();
  while (walker.nextNode()) {
    const text = /** @type {Text} */ (walker.currentNode);
    const block = text.parentElement?.closest(BLOCKS);
    if (!block || text.parentElement?.closest(UNSEARCHED)) continue;
    if (!blocks.has(block)) blocks.set(block, []);
    blocks.get(block)?.push(text);
  }
  return blocks;
}

/**
 * @param {Text} text
 * @param {number} start
 * @param {number} end
 */
function wrap(text, start, end) {
  const mark = Object.assign(document.createElement("mark"), { className: "found" });
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  range.surroundContents(mark);
  return mark;
}
