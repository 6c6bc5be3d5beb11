// Bundles that a page loads only when they are needed.

import { BUILT } from "./built.js";
import { loadScript } from "./dom.js";

/**
 * The exports of a folder of scripts/, once it and the project's additions to it have run.
 * @param {string} name
 */
export async function loadBundle(name) {
  const files = [`${name}.js`, ...(BUILT.styled.includes(name) ? [`${name}.css`] : [])];
  const loaded = await Promise.all(files.map((file) => loadScript(`wardenpress/${file}`)));
  if (loaded.includes(false)) throw new Error(`${name} did not load`);
  for (const path of BUILT.added[name] ?? []) await loadScript(path);
  return BUILT.bundles[name];
}
