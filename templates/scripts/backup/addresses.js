// What the browser stores, under this site's address and under others on the same host.

import { OWN_ADDRESS } from "../core/storage.js";
import { storedCampaigns, storedJourneys } from "./things/campaigns.js";
import { storedTexts } from "./whole-storage.js";

/** @typedef {Map<string, string>} Holding What one address stores: JSON, by name. */

/** @returns {Map<string, Holding>} By address. */
function holdings() {
  const found = new Map();
  for (const [key, text] of storedTexts()) {
    const [, address, name] = /^wardenpress:(.*?\/):(.+)$/s.exec(key) ?? [];
    if (address) found.set(address, (found.get(address) ?? new Map()).set(name, text));
  }
  return found;
}

/** @returns {Holding} */
export function ownHolding() {
  return holdings().get(OWN_ADDRESS) ?? new Map();
}

/**
 * The list that is stored under a name, unchecked. It is empty if the value is anything else.
 * @param {Holding} holding
 * @param {string} name
 * @returns {any[]}
 */
export function listIn(holding, name) {
  try {
    const { value } = JSON.parse(holding.get(name) ?? "");
    return Array.isArray(value) ? value : [];
  } catch {
    return [];
  }
}

/**
 * Other addresses that have a campaign which this one lacks, played by one of this site's rules.
 * @param {string[]} rules Their ids.
 */
export function formerAddresses(rules) {
  const own = ownHolding();
  const hasMore = (/** @type {Holding} */ holding, /** @type {string} */ id) => {
    const idsIn = (/** @type {Holding} */ each) =>
      [storedCampaigns, storedJourneys]
        .flatMap((thing) => listIn(each, thing.of(id).name))
        .map((item) => item?.id);
    const known = new Set(idsIn(own));
    return idsIn(holding).some((each) => !known.has(each));
  };
  return [...holdings()].filter(([, holding]) => rules.some((id) => hasMore(holding, id)));
}
