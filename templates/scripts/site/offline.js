// Starts the service worker, and says in the footer whether the site is saved for offline use.

import { element, findAll, siteAddress } from "../core/dom.js";
import { say } from "../core/strings.js";

export async function startOffline() {
  if (location.protocol === "file:") return;
  try {
    await navigator.serviceWorker.register(siteAddress("wardenpress-worker.js"), {
      updateViaCache: "none",
    });
  } catch {
    // Plain HTTP, private windows and the preview server have no workers. The site needs none.
    return;
  }
  const worker = await navigator.serviceWorker.ready;
  const line = element("p", { class: "offline", "aria-live": "polite" });
  findAll("footer")[0]?.append(line);

  const ask = (/** @type {boolean} */ save) => {
    const { port1, port2 } = new MessageChannel();
    if (save) line.textContent = say("offline.saving");
    port1.onmessage = ({ data: isSaved }) => {
      const offer = element(
        "button",
        { onclick: () => ask(true) },
        say(save ? "offline.failed" : "offline.save"),
      );
      line.replaceChildren(isSaved ? say("offline.saved") : offer);
    };
    worker.active?.postMessage(save, [port2]);
  };
  ask(false);
}
