// Finds tables and sections to pin, with the site's own search.

import { byId } from "../../common/elements.js";
import { element, findAll, SITE_ROOT } from "../../core/dom.js";
import { loadBundle } from "../../core/lazy-bundle.js";
import { say } from "../../core/strings.js";
import { splitBlockName } from "../saved.js";
import { lookOf } from "../layout/paper.js";
import { placeOf } from "../pinnable.js";

/** @import { SiteMatch } from "../../search/results.js" */
/** @import { CurrentScreen } from "../current.js" */

const MOST_SHOWN = 8;
const SEARCH_AFTER_MS = 120;

/**
 * The name of the block at an address within the site, or the text itself if none is there.
 * @param {string} address
 */
export function blockNameAt(address) {
  const anchor = address.slice(address.indexOf("#") + 1);
  return splitBlockName(anchor).kind === "house" ? anchor : (placeOf(address)?.name ?? address);
}

/** @param {CurrentScreen} current */
export function startFinder(current) {
  const input = /** @type {HTMLInputElement} */ (byId("mine-find"));
  const list = byId("mine-found");

  const result = (/** @type {SiteMatch} */ { url, title, page, table }) => {
    const name = table || blockNameAt(url);
    const place = placeOf(name);
    if (!place && !table) return [];
    const isPinned = () => current.screen.blocks.includes(name);
    const onclick = () => {
      if (!isPinned()) current.change({ blocks: [...current.screen.blocks, name] });
      button.textContent = say("mine.is_pinned");
    };
    const label = { "aria-label": say("pin.named", { name: title }), onclick };
    const button = element("button", label, say(isPinned() ? "mine.is_pinned" : "mine.pin"));
    const places = [...new Set([title, page, place ? lookOf(name).title : page])].slice(1);
    return element(
      "li",
      {},
      element("span", {}, element("b", {}, title), element("small", {}, places.join(" · "))),
      button,
    );
  };

  const search = async () => {
    const query = input.value.trim();
    await new Promise((resolve) => setTimeout(resolve, SEARCH_AFTER_MS));
    if (query !== input.value.trim()) return;
    /** @type {SiteMatch[] | null} */
    const found = await loadBundle("search")
      .then((bundle) => bundle.findInSite(query, SITE_ROOT))
      .catch(() => null);
    if (query !== input.value.trim()) return;
    const items = found?.flatMap(result).slice(0, MOST_SHOWN) ?? [];
    const nothing = element(
      "li",
      {},
      element("span", {}, say(found ? "mine.none_found" : "search.failed")),
    );
    list.replaceChildren(...(items.length ? items : [nothing]));
    list.hidden = !query;
  };

  let searching = Promise.resolve();
  input.addEventListener("input", () => (searching = search()));
  input.addEventListener("keydown", async ({ key }) => {
    if (key !== "Enter" && key !== "Escape") return;
    await searching;
    if (key === "Enter" && !list.hidden) findAll("button", list)[0]?.click();
    input.value = "";
    list.hidden = true;
  });
}
