// The results under the search field, and dice that are typed into it.

import { RULE_SETS } from "../core/built.js";
import { parseDice } from "../core/dice.js";
import { element, findAll, SITE_ROOT } from "../core/dom.js";
import { say } from "../core/strings.js";
import { loadOnApproach } from "../site/rollers/buttons.js";
import { rollButton } from "../site/rollers/fields.js";
import { pinButton } from "../site/pins.js";
import { play } from "../site/play.js";
import { tray } from "../site/rollers/tray.js";
import { showRefusal } from "../site/session/session.js";
import { resultAddress } from "./arrival.js";
import { findInSite } from "./results.js";

/** @import { SiteMatch } from "./results.js" */

/** Dice typed into the field are rolled once the typing stops for this long. */
const ROLL_AFTER_MS = 600;
/** Each search loads files, so the letters of a word that is typed quickly share one. */
const SEARCH_AFTER_MS = 120;
/** A search that takes longer than this says that it is under way. */
const SLOW_MS = 300;

export class SearchBox {
  /**
   * @param {HTMLElement} form
   * @param {HTMLInputElement} input
   */
  constructor(form, input) {
    this.form = form;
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
    /** Counts the searches, since only the latest may show what it found. */
    this.searches = 0;
    form.append(this.list, this.count);
    // The results end above the latest roll, so that both can be used.
    new ResizeObserver(() => form.style.setProperty("--tray", `${tray.offsetHeight}px`)).observe(tray);
    form.addEventListener("keydown", (event) => this.move(event));
    this.input.addEventListener("blur", () => {
      clearTimeout(this.timer);
      this.unfinished = "";
    });
    this.input.addEventListener("focus", () => this.setOpen(this.list.hasChildNodes()));
    for (const type of ["focusin", "click"]) {
      addEventListener(type, ({ target }) => {
        if (!(target instanceof Element)) return;
        if (target.closest(".results a") ? type === "click" : !target.closest(".search, .tray"))
          this.setOpen(false);
      });
    }
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.list.hidden = !isOpen;
    tray.classList.toggle("under-search", isOpen);
  }

  typed() {
    clearTimeout(this.timer);
    if (!this.input.value.trim().startsWith(this.unfinished)) this.unfinished = "";
    this.timer = setTimeout(() => this.rollTyped({ inPause: true }), ROLL_AFTER_MS);
    this.searching = this.search();
  }

  /** Whether the text was meant as dice. */
  rollTyped({ inPause = false } = {}) {
    clearTimeout(this.timer);
    try {
      const dice = parseDice(this.input.value);
      if (!dice) return false;
      const text = this.input.value.trim();
      // A roll that a pause made stands, unless more of the dice were typed after it.
      if (text !== this.unfinished) play({ dice }, undefined, Boolean(this.unfinished));
      this.unfinished = inPause ? text : "";
      return true;
    } catch (error) {
      showRefusal(error);
      return true;
    }
  }

  /** The button always rolls, even if a pause has just rolled the same dice. */
  rollByButton() {
    if (this.unfinished === this.input.value.trim()) this.unfinished = "";
    this.rollTyped();
  }

  async submit() {
    if (this.rollTyped()) return;
    await this.searching;
    this.list.querySelector("a")?.click();
  }

  async search() {
    const [query, search] = [this.input.value.trim(), ++this.searches];
    const isLatest = () => search === this.searches;
    if (!query) return this.show([], "");
    // An earlier "Nothing found" would be read as the answer to this.
    if (!this.list.querySelector("a, button") && !this.list.hidden) this.showWaiting();
    await new Promise((resolve) => setTimeout(resolve, SEARCH_AFTER_MS));
    if (!isLatest()) return;
    const slow = setTimeout(() => isLatest() && this.showWaiting(), SLOW_MS);
    const found = await findInSite(query, SITE_ROOT).catch(() => null);
    clearTimeout(slow);
    if (!isLatest()) return;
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
          { "aria-label": name, onclick: () => this.rollByButton(), onmousedown: keepFocus },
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

  showWaiting() {
    this.show([element("li", {}, element("p", {}, say("search.waiting")))], say("search.waiting"));
    this.form.classList.add("busy");
  }

  /**
   * @param {HTMLElement[]} items
   * @param {string} summary
   */
  show(items, summary) {
    this.list.replaceChildren(...items);
    this.setOpen(items.length > 0);
    this.list.scrollTop = 0;
    this.count.textContent = summary;
    this.form.classList.remove("busy");
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && !this.list.hidden) {
      this.input.focus();
      this.setOpen(false);
    } else if (step && this.list.firstChild) {
      this.setOpen(true);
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
