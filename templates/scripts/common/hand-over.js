// Hands text to the user, on the clipboard or as a file. Only some bundles need this folder, so it
// is no part of site.js.

import { element } from "../core/dom.js";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/**
 * False if the browser refuses.
 * @param {string} text
 */
export async function copyToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name It ends in `.json` or `.yaml`.
 * @param {string} text
 */
export function downloadFile(name, text) {
  const type = `application/${name.split(".").at(-1)}`;
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}
