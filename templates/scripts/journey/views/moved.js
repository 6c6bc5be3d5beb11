// Where a site has no journeys yet, offers those that were played under its former address.

import { formerAddresses, listIn, ownHolding } from "../../backup/addresses.js";
import { storedCampaigns } from "../../backup/things/campaigns.js";
import { findAll } from "../../core/dom.js";

addEventListener("pageshow", () => {
  for (const offer of findAll("[data-moved]")) {
    const id = offer.dataset.moved ?? "";
    const hasOwn = listIn(ownHolding(), storedCampaigns.of(id).name).length > 0;
    offer.hidden = hasOwn || !formerAddresses([id]).length;
  }
});
