// The service worker. It asks the network first, so a redeploy shows at once, and keeps a copy of
// the site for when there is no signal. The build writes EDITION above this.

const ROOT = self.registration.scope;
const CACHE = `wardenpress:${ROOT}`;
/** The list of files as it was when they were all saved. */
const SAVED = `${ROOT}${EDITION.list}?saved`;
const PATIENCE_MS = 2500;
const RETRY_AFTER_MS = 20000;
const AT_ONCE = 6;

let slowUntil = 0;

const addressOf = (path) => ROOT + path.split("/").map(encodeURIComponent).join("/");

/** One key for a file, however a link spells it. */
function keyOf(url) {
  const path = new URL(url).pathname.slice(new URL(ROOT).pathname.length);
  const key = addressOf(decodeURIComponent(path));
  if (key.endsWith("/")) return `${key}index.html`;
  return /\.\w+$/.test(path) ? key : `${key}.html`;
}

/** A copy that has forgotten any redirect, which a browser would refuse to show as a page. */
const keep = (cache, key, response) => cache.put(key, new Response(response.body, response));

/** Fetches only the files that have changed since the last time, and drops those that are gone. */
async function saveSite(isAsked) {
  const cache = await caches.open(CACHE);
  const saved = await (await cache.match(SAVED))?.json();
  if (!(saved || isAsked || EDITION.savesUnasked)) return;
  const files = await (await fetch(ROOT + EDITION.list, { cache: "reload" })).json();
  const waiting = Object.keys(files).filter((path) => files[path] !== saved?.[path]);
  const saveWaiting = async () => {
    for (let path; (path = waiting.pop());) {
      const response = await fetch(addressOf(path), { cache: "reload" });
      // Some hosts withhold some kinds of file; the rest is still worth having.
      if (response.ok) await keep(cache, keyOf(addressOf(path)), response);
      else delete files[path];
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, saveWaiting));
  const gone = Object.keys(saved ?? {}).filter((path) => !Object.hasOwn(files, path));
  await Promise.all(gone.map((path) => cache.delete(keyOf(addressOf(path)))));
  await cache.put(SAVED, Response.json(files));
}

async function answer(event) {
  const { request } = event;
  const key = keyOf(request.url);
  const cache = await caches.open(CACHE);
  const copy = await cache.match(key);
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => {
    slowUntil = 0;
    if (response.status === 200)
      event.waitUntil(keep(cache, key, response.clone()).catch(() => {}));
    return (response.status >= 500 && copy) || response;
  });
  if (!copy) return fresh;
  // After one long wait, the rest of the page should not each wait as long.
  const patience = Date.now() < slowUntil ? 0 : PATIENCE_MS;
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const settled = fresh.catch(() => copy);
  event.waitUntil(settled);
  const response = await Promise.race([settled, late]);
  if (!response) slowUntil = Date.now() + RETRY_AFTER_MS;
  return response ?? copy;
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(saveSite(false));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  const isFile = method === "GET" && headers.get("accept") !== "text/event-stream";
  if (isFile && url.startsWith(ROOT))
    event.respondWith(answer(event).catch(() => fetch(event.request)));
});

// A page asks whether the site is saved, or (with true) for it to be saved now.
self.addEventListener("message", (event) => {
  const reply = async () => {
    if (event.data) await saveSite(true).catch(() => {});
    event.ports[0].postMessage(Boolean(await caches.match(SAVED, { cacheName: CACHE })));
  };
  event.waitUntil(reply());
});
