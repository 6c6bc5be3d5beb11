// The service worker, which keeps a copy of the site for when there is no signal. Python joins it
// with what it imports, in one scope, and writes BUILD above them.

import { buildOfPage, openPage, openPart } from "./worker/pages.js";
import { status, update } from "./worker/saving.js";
import { ifPossible, record, ROOT } from "./worker/store.js";

self.addEventListener("install", (event) =>
  event.waitUntil(update().then(() => self.skipWaiting())),
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url, headers, mode } = event.request;
  const isFile = method === "GET" && headers.get("accept") !== "text/event-stream";
  if (!isFile || !url.startsWith(ROOT)) return;
  const answer = mode === "navigate" ? openPage(event) : openPart(event);
  event.respondWith(answer.catch(() => fetch(event.request)));
});

// Each page has the copy brought up to date, or (with true) asks for a large site to be saved.
self.addEventListener("message", (event) => {
  const reply = async () => {
    if (event.data) await ifPossible(record("asked", true));
    const before = await status();
    event.ports[0].postMessage(["failed", "outdated"].includes(before) ? "saving" : before);
    await buildOfPage(event.source.id);
    await update();
    event.ports[0].postMessage(await status());
  };
  event.waitUntil(reply());
});
