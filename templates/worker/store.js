// What the worker keeps. A build is a version and a list of every file's digest. Copies are kept
// by path and digest, so those of two builds lie side by side.

export const ROOT = self.registration.scope;
const FILES = `wardenpress-files-2:${ROOT}`;
const RECORDS = `wardenpress-records-2:${ROOT}`;
/** For a page that is no build's, all of whose requests go to the host. */
export const NO_BUILD = { version: "", files: {} };
/** A page that has been left may come back by the Back button, without being loaded again. */
const LEFT_PAGE_MS = 3_600_000;

const builds = new Map();

// Records: `saved` is the build that is whole, `recent` the host's last few versions, newest
// first, and `asked` whether the reader wants a large site saved. `build/` and `page/` have more.

export const recall = async (name) =>
  (await caches.match(ROOT + name, { cacheName: RECORDS }))?.json();
export const record = (name, value) => keep(RECORDS, ROOT + name, Response.json(value));
const keep = async (cache, key, response) => (await caches.open(cache)).put(key, response);
/** With storage full, the site must still show. */
export const ifPossible = (promise) => promise.catch(() => {});

export async function knownBuild(version) {
  if (!version) return NO_BUILD;
  const build = builds.get(version) ?? (await recall(`build/${version}`));
  if (build) builds.set(version, build);
  return build;
}

/** The whole one first. */
export async function knownBuilds() {
  const versions = [(await recall("saved"))?.version, ...((await recall("recent")) ?? [])];
  return (await Promise.all(versions.filter(Boolean).map(knownBuild))).filter(Boolean);
}

export async function recordBuild(build) {
  builds.set(build.version, build);
  await record(`build/${build.version}`, build);
}

export const addressOf = (path) => ROOT + path.split("/").map(encodeURIComponent).join("/");
const keyOf = (build, path) => `${addressOf(path)}?${build.files[path]}`;

export const copyOf = (build, path) => caches.match(keyOf(build, path), { cacheName: FILES });
export const keepCopy = (build, path, response) => keep(FILES, keyOf(build, path), response);

export const tie = (id, { version }) =>
  ifPossible(record(`page/${id}`, { version, at: Date.now() }));

/** Drops the builds that are neither saved, recent, nor in use by a page. */
export async function dropUnused() {
  const records = await caches.open(RECORDS);
  const names = (await records.keys()).map(({ url }) => url.slice(ROOT.length));
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
  const used = new Set((await knownBuilds()).map(({ version }) => version));
  for (const name of names.filter((each) => each.startsWith("page/"))) {
    const { version, at } = await recall(name);
    if (open.includes(name.slice(5)) || Date.now() - at < LEFT_PAGE_MS) used.add(version);
    else await records.delete(ROOT + name);
  }
  const unused = names.filter((name) => name.startsWith("build/") && !used.has(name.slice(6)));
  if (!unused.length) return;
  const kept = (await Promise.all([...used].map(knownBuild))).filter(Boolean);
  const keys = new Set(kept.flatMap((b) => Object.keys(b.files).map((path) => keyOf(b, path))));
  const files = await caches.open(FILES);
  for (const { url } of await files.keys()) if (!keys.has(url)) await files.delete(url);
  for (const name of unused) await records.delete(ROOT + name);
  builds.clear();
}
