// A link shows its entry's stat block in place: on hover or focus, and to stay on a tap or Enter.

import { element, findAll, loadScript, SITE_ROOT } from "../core/dom.js";
import { say } from "../core/strings.js";
import { makeRollButtons } from "../site/rollers/buttons.js";

const [OPENING_MS, CLOSING_MS, GAP] = [250, 300, 8];

/** @type {Map<string, string>} The HTML of each stat block that has loaded, by its anchor. */
const blocks = new Map();
const card = element("div", { class: "entry-card", role: "dialog", tabindex: -1 });
/** @type {HTMLAnchorElement | undefined} */
let owner;
let [isPinned, timer, isReturning] = [false, 0, false];

/**
 * Every script in wardenpress/entries/ calls this.
 * @param {Record<string, string>} more
 */
export function addStatBlocks(more) {
  for (const [anchor, html] of Object.entries(more)) blocks.set(anchor, html);
}

export function watchEntryLinks() {
  addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType === "mouse") approach(target);
  });
  addEventListener("focusin", ({ target }) => {
    if (!isReturning && target instanceof Element && target.matches(":focus-visible"))
      approach(target);
  });
  addEventListener("click", async (event) => {
    const link = linkAt(event.target);
    const isInside = event.composedPath().includes(card);
    if (!link) return isInside ? (isPinned = true) : isInTray(event) || close();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link === owner && isPinned) return close();
    // Without its stat block, as when there is no signal, the link is only a link.
    if (await open(link, true)) card.focus({ preventScroll: true });
    else location.assign(link.href);
  });
  // This comes before the page's own Escape, which would also dismiss the result.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !owner) return;
    event.preventDefault();
    close();
  });
}

/** @param {Event} event */
function isInTray(event) {
  return event.composedPath().some((each) => each instanceof Element && each.matches(".tray"));
}

/** @param {EventTarget | null} target */
function linkAt(target) {
  const link = target instanceof Element && target.closest("a[data-entry]");
  return link instanceof HTMLAnchorElement ? link : undefined;
}

/** @param {EventTarget | null} target What the pointer or the focus has come to. */
function approach(target) {
  clearTimeout(timer);
  if (isPinned || (target instanceof Node && card.contains(target))) return;
  const link = linkAt(target);
  if (link) load(link);
  if (link !== owner)
    timer = setTimeout(() => (link ? open(link, false) : close()), link ? OPENING_MS : CLOSING_MS);
}

/** @param {HTMLAnchorElement} link */
async function load({ dataset: { entry = "", file = "" } }) {
  // A restored encounter names its file, so that name is not trusted.
  if (!blocks.has(entry) && /^wardenpress\/entries\/(?!(.*\/)?\.\.\/)/.test(file))
    await loadScript(file);
  return blocks.get(entry);
}

/**
 * @param {HTMLAnchorElement} link
 * @param {boolean} stays
 */
async function open(link, stays) {
  clearTimeout(timer);
  const html = await load(link);
  if (!html) return false;
  if (isPinned && !stays) return true;
  // A link within the card replaces it, in the same place.
  const anchor = card.contains(link) ? owner : link;
  card.replaceChildren(blockFrom(html), footer(link.href));
  card.ariaLabel = findAll(".entry-name", card)[0]?.textContent ?? "";
  makeRollButtons(card);
  document.body.append(card);
  owner?.removeAttribute("aria-expanded");
  [owner, isPinned] = [anchor, stays];
  anchor?.setAttribute("aria-expanded", "true");
  if (anchor) placeBeside(anchor);
  return true;
}

/** @param {string} html */
function blockFrom(html) {
  const template = element("template");
  template.innerHTML = html;
  for (const name of ["href", "src"]) {
    for (const each of findAll(`[${name}]`, template.content))
      each.setAttribute(name, new URL(each.getAttribute(name) ?? "", SITE_ROOT).href);
  }
  for (const each of findAll("[id]", template.content)) each.removeAttribute("id");
  for (const each of findAll(".roller", template.content)) each.remove();
  return element("div", { class: "prose" }, template.content);
}

/** @param {string} href */
function footer(href) {
  return element(
    "div",
    { class: "entry-card-tools" },
    element("a", { href, onclick: close }, say("entry.open")),
    element("button", { class: "quiet", onclick: close }, say("entry.close")),
  );
}

/**
 * Below the link, or above it if it fits only there. For a link in the tray, it goes by the tray.
 * @param {HTMLElement} link
 */
function placeBeside(link) {
  const [tray] = findAll(".tray");
  const isFixed = tray.contains(link);
  const near = (isFixed ? tray : link).getBoundingClientRect();
  const trayTop = tray.offsetHeight ? tray.getBoundingClientRect().top : 0;
  const floor = !isFixed && trayTop > near.bottom ? trayTop : innerHeight;
  const ceiling = findAll(".bar")[0]?.offsetHeight ?? 0;
  const [below, above] = [floor - near.bottom - 2 * GAP, near.top - ceiling - 2 * GAP];
  Object.assign(card.style, { position: isFixed ? "fixed" : "absolute", maxHeight: "", left: 0 });
  const fitsAbove = isFixed ? above > below : card.offsetHeight <= above;
  const isBelow = card.offsetHeight <= below || !fitsAbove;
  card.style.maxHeight = isFixed ? `${isBelow ? below : above}px` : "70vh";
  const top = isBelow ? near.bottom + GAP : near.top - GAP - card.offsetHeight;
  const room = document.documentElement.clientWidth - card.offsetWidth - GAP;
  const beside = tray.offsetHeight && !isFixed ? tray.offsetLeft - card.offsetWidth - GAP : -1;
  const left = Math.max(GAP, Math.min(near.left, beside > 0 ? beside : room));
  card.style.top = `${top + (isFixed ? 0 : scrollY)}px`;
  card.style.left = `${left + (isFixed ? 0 : scrollX)}px`;
}

function close() {
  clearTimeout(timer);
  isReturning = true;
  if (card.contains(document.activeElement)) owner?.focus({ preventScroll: true });
  owner?.removeAttribute("aria-expanded");
  [owner, isPinned, isReturning] = [undefined, false, false];
  card.remove();
}
