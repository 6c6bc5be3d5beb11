// Bundles that a page loads only when they are needed.

import { BUILT } from "./built.js";
import { loadScript } from "./dom.js";

/**
 * The exports of a folder of scripts/, once it and the project's additions to it have run.
 * @param {string} name
 */
export async function loadBundle(name) {
  if (!(await loadScript(`wardenpress/${name}.js`))) throw new Error(`${name}.js did not load`);
  for (const path of BUILT.added[name] ?? []) await loadScript(path);
  return BUILT.bundles[name];
}
