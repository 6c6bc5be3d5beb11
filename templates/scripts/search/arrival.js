// Links from a result to the very row or sentence that it quoted, and shows that on arrival.

import { siteAddress } from "../core/dom.js";
import { toggleLog } from "../site/log-button.js";
import { clearSearchMarks, markSearchMatch } from "./marks.js";

/**
 * @param {string} home
 * @param {string} anchor
 * @param {string[]} snippet plain text and matches by turns
 */
export function resultAddress(home, anchor, snippet) {
  const terms = snippet.filter((_, i) => i % 2).join(" ");
  if (!terms) return siteAddress(home, anchor);
  const match = new URLSearchParams({ terms, quote: snippet.join("") });
  return `${siteAddress(home)}#${encodeURIComponent(anchor)}&${match}`;
}

/** @param {boolean} isNew Whether the reader has just followed the link. */
export async function showSearchMatch(isNew) {
  // A font that came after the scrolling would move the text.
  await document.fonts.ready;
  // The browser's own scrolling comes first, and takes up to two frames.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  clearSearchMarks();
  const match = history.state?.searchMatch;
  const from = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  /** @type {HTMLElement | null} */
  const mark = match && markSearchMatch(match, from);
  // On Back and reload, Safari goes to the anchor instead of to where the reader was.
  if (!mark || !(isNew || (from && isScrolledTo(from)))) return;
  mark.closest("details")?.setAttribute("open", "");
  // At either edge of a wide table, the dice or the odds would lie over it.
  mark.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const { x, y, width, height } = mark.getBoundingClientRect();
  if (document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".log")) toggleLog(false);
}

/** @param {Element} target */
function isScrolledTo(target) {
  const margin = parseFloat(getComputedStyle(target).scrollMarginTop) || 0;
  return Math.abs(target.getBoundingClientRect().top - margin) < 2;
}
