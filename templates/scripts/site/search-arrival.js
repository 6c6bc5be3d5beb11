// Takes a reader from a search result to the very row or sentence that it quoted.
//
// The link carries the match after its anchor. On arrival that moves into the history's state, so
// the address is the plain one, and Back and reload mark the match again where the reader was.

import { siteAddress } from "../core/dom.js";
import { loadBundle } from "../core/lazy-bundle.js";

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

export function watchSearchArrivals() {
  addEventListener("popstate", arrive);
  // Until the page has loaded, Safari keeps scrolling back to the anchor.
  addEventListener("load", () => setTimeout(arrive));
}

async function arrive() {
  const [, anchor, carried] = location.hash.match(/^#([^&]*)&(terms=.*&quote=.*)/) ?? [];
  if (carried) {
    // Only a real move to the anchor makes it the :target, and starts the keyboard there.
    location.replace(`#${anchor}`);
    const searchMatch = Object.fromEntries(new URLSearchParams(carried));
    history.replaceState({ searchMatch }, "", anchor ? null : location.href.replace(/#$/, ""));
  }
  if (!history.state?.searchMatch && !document.querySelector(".found")) return;
  const search = await loadBundle("search");
  // A font that came after the scrolling would move the text.
  await document.fonts.ready;
  // The browser's own scrolling comes first, and takes up to two frames.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  search.clearSearchMarks();
  const match = history.state?.searchMatch;
  const from = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  /** @type {HTMLElement | null} */
  const mark = match && search.markSearchMatch(match, from);
  // On Back and reload, Safari goes to the anchor instead of to where the reader was.
  if (!mark || !(carried || (from && isScrolledTo(from)))) return;
  mark.closest("details")?.setAttribute("open", "");
  mark.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
}

/** @param {Element} target */
function isScrolledTo(target) {
  const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return Math.abs(target.getBoundingClientRect().top - padding) < 2;
}
