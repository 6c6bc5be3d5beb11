// Where a site has no journeys yet, offers those that were played under its former address.

import { formerAddresses, holdings, listIn, OWN_ADDRESS } from "../../backup/addresses.js";
import { findAll } from "../../core/dom.js";

addEventListener("pageshow", () => {
  for (const offer of findAll("[data-moved]")) {
    const id = offer.dataset.moved ?? "";
    const hasOwn = listIn(holdings().get(OWN_ADDRESS), `journeys:${id}`).length > 0;
    offer.hidden = hasOwn || !formerAddresses([id]).length;
  }
});
