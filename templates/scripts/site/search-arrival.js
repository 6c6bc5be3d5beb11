// Takes a reader from a search result to the very row or sentence that it quoted.
//
// The link carries the match after its anchor. On arrival that moves into the history's state, so
// the address is the plain one, and Back and reload mark the match again where the reader was.

import { loadBundle } from "../core/lazy-bundle.js";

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
  (await loadBundle("search")).showSearchMatch(Boolean(carried));
}
