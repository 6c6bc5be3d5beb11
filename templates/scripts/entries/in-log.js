// The short forms and counters under one line of a journey's log.

import { CountersView } from "./counters.js";
import { newEncounter } from "./encounters.js";
import { shortFormView } from "./short-form.js";

/** @import { Met } from "../common/entries-in-result.js" */

/** @type {WeakMap<Element, CountersView>} */
const views = new WeakMap();

/**
 * @param {HTMLElement} place
 * @param {string} id It is the same each time that this line is shown.
 * @param {string} name
 * @param {Met[]} met
 */
export function fillWithEntries(place, id, name, met) {
  const encounter = newEncounter({ id, name, inTray: false }, met);
  const others = met.filter(({ entry, count }) => entry.line && !(entry.track && count));
  place.replaceChildren(...others.map(({ entry }) => shortFormView(entry)));
  if (!encounter.groups.length) return;
  const view = new CountersView(encounter);
  place.append(view.element, view.tools);
  views.set(place, view);
  // A line may be on the page twice, as the latest and in the log.
  for (const type of ["click", "change"]) place.addEventListener(type, refreshLogCounters);
}

export function refreshLogCounters() {
  for (const place of document.querySelectorAll(".met")) views.get(place)?.refresh();
}
