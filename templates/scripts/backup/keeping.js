// Asks the browser to promise that it will not clear what the site has stored.

import { element } from "../core/dom.js";
import { say } from "../core/strings.js";

/** In another site's frame, as on itch.io, Safari forgets everything when it closes. */
export const IS_FRAMED = window.top !== window;
/** Firefox puts the question to the user, so it is asked only when they press for it. */
const PROMPTS = navigator.userAgent.includes("Firefox/");
/** Plain HTTP has no way to ask. */
const CAN_ASK = !IS_FRAMED && Boolean(navigator.storage?.persist);

/** Asks, where the user is not troubled by it, and says whether the browser has promised. */
export async function isKept() {
  if (!CAN_ASK) return false;
  return (PROMPTS ? navigator.storage.persisted() : navigator.storage.persist()).catch(() => false);
}

/**
 * Only where the browser would put the question to the user.
 * @param {() => void} granted
 */
export function askButton(granted) {
  const onclick = async () => (await navigator.storage.persist().catch(() => false)) && granted();
  return CAN_ASK && PROMPTS && element("button", { onclick }, say("backup.ask"));
}
