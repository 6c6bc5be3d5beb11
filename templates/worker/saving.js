// Saves the host's whole build. Until that is done, the last whole one stays the saved one.

import { hostBuild, hostFile, Withheld } from "./host.js";
import {
  copyOf,
  dropUnused,
  ifPossible,
  keepCopy,
  knownBuild,
  NO_BUILD,
  recall,
  record,
  recordBuild,
  ROOT,
} from "./store.js";

const AT_ONCE = 6;

const isWanted = async () =>
  BUILD.savesUnasked || Boolean((await recall("asked")) ?? (await recall("saved")));

/** Fetches what is missing of the host's build, and calls it the saved one only if it is whole. */
async function saveSite() {
  const [build, saved] = [await hostBuild(), await recall("saved")];
  if (!(await isWanted()) || (saved?.version === build.version && !saved.withheld)) return;
  const before = (saved && (await knownBuild(saved.version))) ?? NO_BUILD;
  const waiting = Object.keys(build.files);
  let [withheld, failed] = [0, 0];
  const saveWaiting = async () => {
    for (let path; (path = waiting.pop());) {
      try {
        if (!(await copyOf(build, path))) await keepCopy(build, path, await hostFile(build, path));
      } catch (error) {
        // Some hosts never serve some kinds of file; the rest is still worth having.
        const isNeeded = /\.(html|js|css)$/.test(path) || (await copyOf(before, path));
        if (error instanceof Withheld && !isNeeded) withheld++;
        else failed++;
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, saveWaiting));
  if (failed) return;
  await recordBuild(build);
  await record("saved", { version: build.version, withheld });
  const recent = await recall("recent");
  await record("recent", recent.slice(0, recent.indexOf(build.version) + 1 || undefined));
}

/** The lock is shared with the worker of the last build, which runs while this one installs. */
export const update = () =>
  ifPossible(navigator.locks.request(`wardenpress:${ROOT}`, () => saveSite().then(dropUnused)));

/** The name of the `offline.` string that is true now. */
export async function status() {
  const saved = await recall("saved");
  if (!saved) return (await isWanted()) ? "failed" : "save";
  if (saved.version !== (await recall("recent"))[0]) return "outdated";
  return saved.withheld ? "partial" : "saved";
}
