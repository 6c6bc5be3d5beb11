// Fetches the host's build, and files that are truly of that build.

import {
  addressOf,
  copyOf,
  ifPossible,
  knownBuild,
  knownBuilds,
  recall,
  record,
  recordBuild,
} from "./store.js";

const GIVE_UP_MS = 240_000;
const LONGEST_UPLOAD_MS = 900_000;
const RECENT_BUILDS = 3;
/** A header on a copy that the host had changed, so that its digest is not the listed one. */
export const ALTERED = "x-wardenpress-altered";

export class Withheld extends Error {}

async function download(path) {
  const signal = AbortSignal.timeout(GIVE_UP_MS);
  const response = await fetch(addressOf(path), { cache: "reload", signal });
  if (!response.ok) throw new ([403, 404].includes(response.status) ? Withheld : Error)(path);
  const body = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", body));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // A new response has forgotten any redirect, which a browser would refuse to show as a page.
  const copy = new Response(body, { headers: response.headers });
  // Or the browser would give it to the next page, of whatever build, without asking the worker.
  copy.headers.set("cache-control", "no-cache");
  return { response: copy, digest: hex.slice(0, BUILD.version.length) };
}

const hostVersion = async () => (await (await download(BUILD.versionFile)).response.json()).version;

export async function hostBuild() {
  const version = await hostVersion();
  const recent = (await recall("recent")) ?? [];
  if (recent[0] !== version)
    await ifPossible(record("recent", [...new Set([version, ...recent])].slice(0, RECENT_BUILDS)));
  const known = await knownBuild(version);
  if (known) return known;
  const { response, digest } = await download(BUILD.list);
  if (digest !== version) throw new Error("The list is of another build.");
  const build = { version, files: await response.json(), seenAt: Date.now() };
  await ifPossible(recordBuild(build));
  return build;
}

/** Refuses a file of another build, as a host has during an upload and after the next one. */
export async function hostFile(build, path) {
  const { response, digest } = await download(path);
  if (digest === build.files[path]) return response;
  if (!(await seemsAltered(build, path, digest))) throw new Error(`${path} is of another build.`);
  response.headers.set(ALTERED, "yes");
  return response;
}

/** Some hosts add to each page, or shrink pictures. Scripts and table data must be exact. */
async function seemsAltered(build, path, digest) {
  if (/^wardenpress\/.*\.js$/.test(path)) return false;
  const mayBeUploading = Date.now() - build.seenAt < LONGEST_UPLOAD_MS;
  for (const other of await knownBuilds()) {
    const wasExact = (await copyOf(other, path))?.headers.has(ALTERED) === false;
    if (other.files[path] === digest || (wasExact && mayBeUploading)) return false;
  }
  return (await hostVersion()) === build.version;
}
