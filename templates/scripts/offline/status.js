// Starts the service worker, and says in the footer whether the site is saved for offline use.

import { element, findAll, siteAddress } from "../core/dom.js";
import { say } from "../core/strings.js";

const RETRY_MS = { first: 2_000, longest: 300_000 };
const UNFINISHED = ["failed", "outdated"];

export async function startOffline() {
  try {
    const address = siteAddress("wardenpress-worker.js");
    const registering = navigator.serviceWorker.register(address, { updateViaCache: "none" });
    // Without a signal this may fail or wait, but the worker of an earlier visit still answers.
    if (navigator.serviceWorker.controller) registering.catch(() => {});
    else await registering;
  } catch {
    // Plain HTTP, private windows and the preview server have no workers. The site needs none.
    return;
  }
  const registration = await navigator.serviceWorker.ready;
  const line = element("p", { class: "offline", "aria-live": "polite" });
  findAll("footer")[0]?.append(line);
  let [shown, pause, timer, questions] = ["", RETRY_MS.first, 0, 0];

  /** @param {string} status The name of an `offline.` string. */
  function show(status) {
    if (status === shown) return;
    shown = status;
    const text = say(`offline.${status}`);
    const canAsk = status === "save" || UNFINISHED.includes(status);
    line.replaceChildren(canAsk ? element("button", { onclick: () => ask(true) }, text) : text);
  }

  /** Has the worker bring its copy up to date, and goes on asking until that is done. */
  function ask(isPressed = false) {
    const { port1, port2 } = new MessageChannel();
    const question = ++questions;
    port1.onmessage = ({ data: status }) => {
      // The answer to an earlier question would call a save that has just begun a failure.
      if (question !== questions) return;
      if (status !== "saving" || isPressed || !UNFINISHED.includes(shown)) show(status);
      clearTimeout(timer);
      if (!UNFINISHED.includes(status)) return;
      timer = setTimeout(ask, pause);
      pause = Math.min(2 * pause, RETRY_MS.longest);
    };
    registration.active?.postMessage(isPressed, [port2]);
  }

  addEventListener("online", () => ask());
  navigator.serviceWorker.addEventListener("controllerchange", () => ask());
  ask();
}
