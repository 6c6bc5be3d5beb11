// The campaigns of each set of travel rules, `storedCampaigns.of(id)`, and what goes with them.

import { declareStored, expectStored } from "../../core/storage.js";
import { isCampaign, isClosedEpisode, isReleasedJourney } from "../../journey/storage/shapes.js";

/** @import { Stored } from "../../core/storage.js" */
/** @import { Campaign } from "../../journey/storage/format.js" */
/** @import { ReleasedJourney } from "../../journey/storage/released.js" */
/** @import { ClosedEpisode } from "../../journey/storage/store.js" */

/**
 * @param {(item: unknown) => boolean} isSound
 * @returns {(items: any) => any[]}
 */
function listOf(isSound) {
  return (items) => {
    expectStored(items.every(isSound));
    return items;
  };
}

/** @type {Stored<Campaign[]>} */
export const storedCampaigns = declareStored({
  name: "campaigns",
  check: listOf(isCampaign),
  restore: { as: "items", naming: "name" },
  counted: { words: "campaigns", place: 3 },
});

/** @type {Stored<ClosedEpisode[]>} */
export const storedEpisodes = declareStored({
  name: "episodes",
  check: listOf(isClosedEpisode),
  restore: { as: "items", naming: "name" },
});

/**
 * What earlier releases stored. Campaigns have a key of their own, since a tab that still runs one
 * of those releases would set a later version of this aside as damaged.
 * @type {Stored<ReleasedJourney[]>}
 */
export const storedJourneys = declareStored({
  name: "journeys",
  check: listOf(isReleasedJourney),
  restore: { as: "items", naming: "name" },
  counted: { words: "journeys", place: 3 },
});

export const storedPlayersView = declareStored({
  name: "players-view",
  check: Boolean,
  // It is about who is looking at this browser.
  restore: { as: "nothing" },
});
