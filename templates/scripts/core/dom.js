// Addresses, elements and scripts.

import { say } from "./strings.js";

/** The folder that holds the site. This script is at wardenpress/site.js within it. */
export const SITE_ROOT = new URL(
  "..",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
).href;

/** The page of the Warden's own screens and tables. */
export const MY_SCREEN = "my-screen.html";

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
 * The attributes of a field that is wide enough for its placeholder, in any language.
 * @param {string} placeholder
 */
export function fittedPlaceholder(placeholder) {
  // In widths of a digit. Other alphabets run wider than Latin, and East Asian scripts double.
  let width = 0;
  for (const letter of placeholder) width += letter < "\u0370" ? 1 : letter < "\u2e80" ? 1.2 : 2;
  return { placeholder, style: `min-width: min(100%, ${width}ch + 1.25rem)` };
}

/**
 * For a field that cannot grow: where its placeholder would be cut off, its label stands in.
 * @param {HTMLInputElement} input
 */
export function shortenPlaceholderToFit(input) {
  const whole = input.placeholder;
  const pen = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { fontSize, fontFamily } = getComputedStyle(input);
    pen.font = `${fontSize} ${fontFamily}`;
    const fits = pen.measureText(whole).width <= contentRect.width;
    input.placeholder = fits ? whole : (input.ariaLabel ?? whole);
  });
  document.fonts.ready.then(() => observer.observe(input));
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
 * Runs one of the site's scripts or style sheets, once; `fetch` would not work from disk. False if
 * it failed.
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
      const [href, events] = [siteAddress(path), { onload, onerror }];
      // A style sheet goes first, so that the theme and custom.css overrule it.
      if (path.endsWith(".css"))
        document.head.prepend(element("link", { rel: "stylesheet", href, ...events }));
      else document.head.append(element("script", { src: href, ...events }));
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
  return notice;
}

/**
 * Calls back when a control is first pointed at or focused, and so may soon be pressed.
 * @param {HTMLElement} control
 * @param {() => unknown} prepare
 */
export function onApproach(control, prepare) {
  for (const type of ["pointerenter", "focusin"])
    control.addEventListener(type, prepare, { once: true });
}
