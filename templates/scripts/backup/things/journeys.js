// The journeys of each set of travel rules: `storedJourneys.of(id)`.

import { declareStored } from "../../core/storage.js";
import { reviveJourney } from "../../journey/storage/format.js";

export const storedJourneys = declareStored({
  name: "journeys",
  check: (/** @type {unknown[]} */ journeys) => journeys.map(reviveJourney),
  restore: { as: "items", naming: "name" },
  counted: { words: "journeys", place: 3 },
});
