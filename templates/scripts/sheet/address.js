// A filled-in sheet as the part of an address after the #, which no host is sent.

import { checkedValues } from "../backup/things/sheets.js";
import { SeededRandom } from "../core/seeded-random.js";

/** @import { Values } from "../backup/things/sheets.js" */

const START = "#sheet=";

/** @param {Values} values */
export function sheetAddress(values) {
  // Chat programs cut a link at a bracket or a quote, and these 64 letters have none.
  const bytes = new TextEncoder().encode(JSON.stringify(values));
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = letters.replaceAll("+", "-").replaceAll("/", ".").replaceAll("=", "");
  return location.href.split(/[?#]/)[0] + START + safe;
}

export function isHandedOver() {
  return location.hash.startsWith(START);
}

/** Nothing, if the address was cut short. */
export function handedValues() {
  try {
    const letters = location.hash.slice(START.length).replaceAll("-", "+").replaceAll(".", "/");
    const bytes = Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
    return checkedValues(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** @param {Values} values */
export function valuesPrint(values) {
  // A seed is hashed into the first state.
  return new SeededRandom(JSON.stringify(Object.entries(values).sort())).word().toString(36);
}
