// What the browser stores, under this site's address and under others on the same host.

import { SITE_ROOT } from "../core/dom.js";

/** @typedef {Map<string, string>} Holding What one address stores: JSON, by name. */

export const OWN_ADDRESS = new URL(SITE_ROOT).pathname;

/** @returns {Map<string, Holding>} Empty if the browser refuses storage. */
export function holdings() {
  const found = new Map();
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      const [, address, name] = /^wardenpress:(.*?\/):(.+)$/s.exec(key) ?? [];
      if (address) found.set(address, (found.get(address) ?? new Map()).set(name, text));
    }
  } catch {
    // core/storage.js has told the user.
  }
  return found;
}

/**
 * The list that is stored under a name. Empty if it is anything else.
 * @param {Holding | undefined} holding
 * @param {string} name
 * @returns {any[]}
 */
export function listIn(holding, name) {
  try {
    const { value } = JSON.parse(holding?.get(name) ?? "");
    return Array.isArray(value) ? value : [];
  } catch {
    return [];
  }
}

/**
 * Other addresses that have a journey which this one lacks, played by one of this site's rules.
 * @param {string[]} rules Their ids.
 */
export function formerAddresses(rules) {
  const all = holdings();
  const hasMore = (/** @type {Holding} */ holding, /** @type {string} */ name) => {
    const known = new Set(listIn(all.get(OWN_ADDRESS), name).map((each) => each?.id));
    return listIn(holding, name).some((each) => !known.has(each?.id));
  };
  return [...all].filter(([, holding]) => rules.some((id) => hasMore(holding, `journeys:${id}`)));
}
