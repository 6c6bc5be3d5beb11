// Addresses, elements and scripts.

import { say } from "./strings.js";

/** The folder that holds the site. This script is at wardenpress/site.js within it. */
export const SITE_ROOT = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/**
 * @param {string} path Relative to the site's root and not percent-encoded.
 * @param {string} [anchor]
 */
export function siteAddress(path, anchor) {
  const address = SITE_ROOT + path.split("/").map(encodeURIComponent).join("/");
  return anchor ? `${address}#${encodeURIComponent(anchor)}` : address;
}

/**
 * A new element. Text stays text. An attribute that is a function listens (`onclick`), and
 * attributes and children that are false or missing are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} attributes
 * @param {...(Node | string | false | null | undefined)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  if (tag === "button") made.setAttribute("type", "button");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) made.setAttribute(name, `${value}`);
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @type {Map<string, Promise<boolean>>} */
export const scriptLoads = new Map();

/**
 * Runs one of the site's scripts, once; `fetch` would not work from disk. False if it failed.
 * @param {string} path
 */
export function loadScript(path) {
  const load =
    scriptLoads.get(path) ??
    new Promise((resolve) => {
      const onerror = () => {
        scriptLoads.delete(path);
        resolve(false);
      };
      const onload = () => resolve(true);
      document.head.append(element("script", { src: siteAddress(path), onload, onerror }));
    });
  scriptLoads.set(path, load);
  return load;
}

/**
 * Shows a message at the top of the page until it is dismissed.
 * @param {string} text
 */
export function showNotice(text) {
  const dismiss = element("button", { onclick: () => notice.remove() }, say("roller.dismiss"));
  const notice = element(
    "div",
    { class: "notice", role: "alert" },
    element("p", {}, text),
    dismiss,
  );
  (document.querySelector("main") ?? document.body).append(notice);
}
