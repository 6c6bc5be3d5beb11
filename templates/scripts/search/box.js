// The results under the search field, and dice that are typed into it.

import { RULE_SETS } from "../core/built.js";
import { parseDice } from "../core/dice.js";
import { element, findAll, SITE_ROOT } from "../core/dom.js";
import { say } from "../core/strings.js";
import { loadOnApproach } from "../site/rollers/buttons.js";
import { rollButton } from "../site/rollers/fields.js";
import { pinButton } from "../site/pins.js";
import { play } from "../site/play.js";
import { showRefusal } from "../site/session/session.js";
import { resultAddress } from "./arrival.js";
import { findInSite } from "./results.js";

/** @import { SiteMatch } from "./results.js" */

/** Dice typed into the field are rolled once the typing stops for this long. */
const ROLL_AFTER_MS = 600;
/** Each search loads files, so the letters of a word that is typed quickly share one. */
const SEARCH_AFTER_MS = 120;

export class SearchBox {
  /**
   * @param {HTMLElement} form
   * @param {HTMLInputElement} input
   */
  constructor(form, input) {
    this.input = input;
    this.list = element("ul", {
      class: "results",
      "aria-label": say("search.results"),
      hidden: "",
    });
    this.count = element("p", { class: "visually-hidden", "aria-live": "polite" });
    this.timer = 0;
    /** Dice that were rolled in a pause, and may turn out to be only the start of what is meant. */
    this.unfinished = "";
    /** Settles when the results for what is now typed are showing. */
    this.searching = Promise.resolve();
    form.append(this.list, this.count);
    form.addEventListener("keydown", (event) => this.move(event));
    this.input.addEventListener("blur", () => {
      clearTimeout(this.timer);
      this.unfinished = "";
    });
    this.input.addEventListener("focus", () => (this.list.hidden = !this.list.firstChild));
    for (const type of ["focusin", "click"]) {
      addEventListener(type, ({ target }) => {
        if (!(target instanceof Element)) return;
        if (target.closest(".results a") ? type === "click" : !target.closest(".search, .tray"))
          this.list.hidden = true;
      });
    }
  }

  typed() {
    clearTimeout(this.timer);
    if (!this.input.value.startsWith(this.unfinished)) this.unfinished = "";
    this.timer = setTimeout(() => this.rollTyped({ inPause: true }), ROLL_AFTER_MS);
    this.searching = this.search();
  }

  /** Whether the text was meant as dice. */
  rollTyped({ inPause = false } = {}) {
    clearTimeout(this.timer);
    try {
      const dice = parseDice(this.input.value);
      if (!dice) return false;
      play({ dice }, undefined, Boolean(this.unfinished));
      this.unfinished = inPause ? this.input.value : "";
      return true;
    } catch (error) {
      showRefusal(error);
      return true;
    }
  }

  async submit() {
    if (this.rollTyped()) return;
    await this.searching;
    this.list.querySelector("a")?.click();
  }

  async search() {
    const query = this.input.value.trim();
    if (!query) return this.show([], "");
    await new Promise((resolve) => setTimeout(resolve, SEARCH_AFTER_MS));
    if (query !== this.input.value.trim()) return;
    const found = await findInSite(query, SITE_ROOT).catch(() => null);
    if (query !== this.input.value.trim()) return;
    const items = found?.map(searchResult) ?? [];
    const summary = say(
      items.length ? "search.count" : found ? "search.nothing" : "search.failed",
      { query, count: items.length },
    );
    const dice = isDice(query) && element("li", {}, element("p", {}, element("b", {}, query)));
    if (dice) {
      const name = say("roller.roll_named", { name: query });
      dice.append(
        element(
          "button",
          // The field keeps the focus, so that this finishes a roll that a pause began.
          { "aria-label": name, onclick: () => this.rollTyped(), onmousedown: keepFocus },
          say("roller.roll"),
        ),
      );
      items.unshift(dice);
    }
    this.show(
      items.length ? items : [element("li", {}, element("p", {}, summary))],
      dice ? "" : summary,
    );
  }

  /**
   * @param {HTMLElement[]} items
   * @param {string} summary
   */
  show(items, summary) {
    this.list.replaceChildren(...items);
    this.list.hidden = !items.length;
    this.list.scrollTop = 0;
    this.count.textContent = summary;
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && !this.list.hidden) {
      this.input.focus();
      this.list.hidden = true;
    } else if (step && this.list.firstChild) {
      this.list.hidden = false;
      const stops = [this.input, ...findAll("a", this.list)];
      const at = stops.findIndex((stop, index) =>
        (index ? stop.parentElement : stop)?.contains(document.activeElement),
      );
      stops.at((at + step) % stops.length)?.focus();
    } else {
      return;
    }
    event.preventDefault();
  }
}

/** @param {Event} event */
function keepFocus(event) {
  event.preventDefault();
}

/** @param {string} text */
function isDice(text) {
  try {
    return Boolean(parseDice(text));
  } catch {
    return true;
  }
}

/** @param {SiteMatch} found */
function searchResult({ url, title, page, snippet, table, home }) {
  const anchor = url.slice(home.length + 1);
  const ruleSet = RULE_SETS.findLast(([folder]) => (table || home).startsWith(`${folder}/`));
  const places = [...new Set([title, page, ruleSet?.[1] ?? page])].slice(1);
  const link = element(
    "a",
    { href: resultAddress(home, anchor, snippet) },
    element("b", {}, title),
    element("small", {}, ` ${places.join(" · ")}`),
    element(
      "span",
      {},
      " ",
      ...snippet.map((text, i) => (i % 2 ? element("mark", {}, text) : text)),
    ),
  );
  const button = table && rollButton(say("roller.roll"), title, () => ({ table, home }));
  if (button) loadOnApproach(button, { table, home });
  return element("li", {}, link, button, pinButton(title, table || url));
}
