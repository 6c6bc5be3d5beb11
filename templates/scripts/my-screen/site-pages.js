// Reads the text of the site's other pages, from which blocks are taken.

import { element, findAll, siteAddress } from "../core/dom.js";

const SECONDS_TO_WAIT = 20;
/** Frames are costly, so they take turns in these queues. */
const queues = Array.from({ length: 3 }, () => Promise.resolve());

/** @type {Map<string, Promise<ParentNode | undefined>>} */
const pages = new Map();

/**
 * Nothing if the page could not be read. Its links and pictures have whole addresses.
 * @param {string} url From the site's root.
 */
export function readSitePage(url) {
  const address = siteAddress(url);
  const reading =
    pages.get(url) ??
    (location.protocol === "file:" ? framedInTurn(address) : fetched(address)).then(
      (html) => parsed(html, address),
      () => void pages.delete(url),
    );
  pages.set(url, reading);
  return reading;
}

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** @param {string} address */
function framedInTurn(address) {
  const html = Promise.resolve(queues.shift()).then(() => framed(address));
  queues.push(Promise.allSettled([html]).then(() => {}));
  return html;
}

/**
 * A file on disk cannot be fetched, so it is opened in a frame, where site/pins.js hands it over.
 * @param {string} address
 * @returns {Promise<string>}
 */
function framed(address) {
  const frame = element("iframe", { src: address, name: "wardenpress:pinned", hidden: "" });
  const done = new AbortController();
  return new Promise((resolve, reject) => {
    const receive = (/** @type {MessageEvent} */ { source, data }) =>
      source === frame.contentWindow && resolve(`${data}`);
    addEventListener("message", receive, done);
    setTimeout(reject, SECONDS_TO_WAIT * 1000);
    document.body.append(frame);
  }).finally(() => {
    done.abort();
    frame.remove();
  });
}

/**
 * @param {string} html
 * @param {string} address
 */
function parsed(html, address) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const name of ["href", "src"]) {
    for (const each of findAll(`[${name}]`, page)) {
      const given = each.getAttribute(name) ?? "";
      if (URL.canParse(given, address)) each.setAttribute(name, new URL(given, address).href);
    }
  }
  return page.querySelector(".prose") ?? page.querySelector("main") ?? page.body;
}
