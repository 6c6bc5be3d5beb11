// The entries that a roll in the log met, with their counters.

import { BUILT } from "../../core/built.js";
import { element } from "../../core/dom.js";
import { loadBundle } from "../../core/lazy-bundle.js";
import { playersView } from "../campaign/players-view.js";

/** @import { LogLine } from "../engine/story.js" */

/**
 * Only a journey that meets an entry loads their scripts. The players are shown no stats.
 * @param {LogLine} line
 */
export function metView({ met }) {
  if (!met || playersView.isOn) return false;
  const place = element("div", { class: "met" });
  Promise.resolve(BUILT.bundles.entries ?? loadBundle("entries")).then(
    (bundle) => bundle.fillWithEntries(place, met.id, met.name, met.entries),
    // Without a signal, the line still says what was met.
    () => place.remove(),
  );
  return place;
}
