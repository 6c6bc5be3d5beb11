// The controls above a collection, and the stat blocks that they leave in view.

import { element, findAll, siteAddress } from "../core/dom.js";
import { say } from "../core/strings.js";
import { cellText } from "../core/table.js";
import { play } from "../site/play.js";
import { picker } from "../site/rollers/fields.js";
import { filterFor } from "./filters.js";
import { CollectionQuery } from "./query.js";

/** @import { TableData } from "../core/table.js" */

/** A screenful is shown at once, and the rest follow, so that a long list answers as quickly. */
const [FIRST_BATCH, LATER_BATCH] = [12, 120];

/** @param {() => unknown} task */
function afterNextFrame(task) {
  requestAnimationFrame(() => requestAnimationFrame(task));
}

export class CollectionView {
  /**
   * @param {HTMLElement} section
   * @param {TableData} table
   */
  constructor(section, table) {
    this.table = table;
    this.list = findAll(".stat-blocks", section)[0];
    this.blocks = findAll(":scope > .entry", this.list);
    this.shown = [...this.blocks.keys()];
    this.query = new CollectionQuery(table, (row, column) =>
      column === undefined ? this.blocks[row].textContent : cellText(table.rows[row][column]),
    );
    this.filters = this.query.facets.map((facet) => filterFor(facet, this.query));
    this.find = element("input", {
      type: "search",
      placeholder: say("collection.find"),
      "aria-label": say("collection.find_named", { name: table.title }),
      onfocus: () => this.query.textsOf(),
    });
    const names = table.columns.map((name, at) => [name, at ? name : say("table.name")]);
    const options = /** @type {[string, string][]} */ ([
      ["", say("collection.as_written")],
      ...names,
    ]);
    this.sort = picker(say("collection.sort"), options, () => this.readControls());
    this.reverse = element("button", {
      class: "reverse",
      title: say("collection.reverse"),
      "aria-label": say("collection.reverse"),
      onclick: () => this.toggleOrder(),
    });
    this.toggle = element("button", {
      "aria-expanded": "false",
      onclick: () => this.togglePanel(),
    });
    this.panel = element(
      "div",
      { class: "filters", hidden: "" },
      element("div", { class: "sorting" }, this.sort.field, this.reverse),
      ...this.filters.map(({ view }) => view),
    );
    this.count = element("span", { "aria-live": "polite" });
    this.clear = element(
      "button",
      { class: "quiet", onclick: () => this.showAll() },
      say("collection.clear"),
    );
    this.cards = element("a", {}, say("collection.cards"));
    const named = say("roller.roll_named", { name: table.title });
    this.roll = element(
      "button",
      { class: "primary", "aria-label": named, onclick: () => this.rollShown() },
      say("roller.roll"),
    );
    findAll(".collection-controls", section)[0].append(
      element(
        "form",
        {
          autocomplete: "off",
          oninput: () => this.readControls(),
          onsubmit: (event) => event.preventDefault(),
        },
        element("div", { class: "leading" }, this.roll, this.find, this.toggle),
        element("p", { class: "tally" }, this.count, this.clear, this.cards),
        this.panel,
      ),
    );
    this.readAddress();
  }

  togglePanel() {
    this.toggle.ariaExpanded = `${!this.panel.toggleAttribute("hidden")}`;
  }

  toggleOrder() {
    this.reverse.ariaPressed = `${this.reverse.ariaPressed !== "true"}`;
    this.readControls();
  }

  readAddress() {
    const { query } = this;
    query.address = new URLSearchParams(location.search);
    const [order = ""] = query.values("-sort");
    this.find.value = query.values("").join(" ");
    this.sort.select.selectedIndex = 1 + this.table.columns.indexOf(order.replace(/^-/, ""));
    this.reverse.ariaPressed = `${order.startsWith("-")}`;
    for (const filter of this.filters) filter.show();
    this.show();
  }

  readControls() {
    const values = [[this.find.value.trim()], ...this.filters.map((each) => each.values())];
    const order = (this.reverse.ariaPressed === "true" ? "-" : "") + this.sort.select.value;
    const parts = this.query.filters.map((part, index) => [part, values[index]]);
    this.query.write({ ...Object.fromEntries(parts), "-sort": [order] });
    this.show();
  }

  showAll() {
    if (document.activeElement === this.clear) this.toggle.focus();
    this.query.write(Object.fromEntries(this.query.filters.map((part) => [part, []])));
    this.readAddress();
  }

  /** @param {string} anchor An entry that a link leads to is shown, whatever the filter. */
  reveal(anchor) {
    const block = this.blocks.find(({ id }) => id === anchor);
    if (!block || block.parentNode === this.list) return;
    if (!this.shown.includes(this.blocks.indexOf(block))) this.showAll();
    this.append(Infinity);
    block.scrollIntoView();
  }

  show() {
    const { query, table } = this;
    const rows = query.rows();
    const active = query.filters.filter((part) => query.values(part).length);
    const [count, all, ticked] = [rows.length, this.blocks.length, active.filter(Boolean).length];
    const words = count ? (active.length ? "some" : "all") : "none";
    this.count.textContent = say(`collection.${words}`, { count, all });
    this.toggle.textContent = say(`collection.filter${ticked ? "_count" : ""}`, { count: ticked });
    this.clear.hidden = !active.length;
    this.roll.disabled = this.cards.hidden = !count;
    const settings = new URLSearchParams({ table: table.id, home: table.home, as: "rows" });
    if (count < all || query.values("-sort").length) settings.set("only", rows.join("."));
    this.cards.href = `${siteAddress("print-table.html")}#${settings}`;
    if (`${rows}` === `${this.shown}`) return;
    this.shown = rows;
    this.list.replaceChildren();
    this.append(FIRST_BATCH);
  }

  /** @param {number} count */
  append(count) {
    const { list, shown } = this;
    const start = list.childElementCount;
    list.append(...shown.slice(start, start + count).map((row) => this.blocks[row]));
    if (start + count < shown.length)
      afterNextFrame(() => shown === this.shown && this.append(LATER_BATCH));
  }

  rollShown() {
    const shown = new Set(this.shown);
    const isAll = shown.size === this.blocks.length;
    const among = isAll ? undefined : this.blocks.map((_, row) => Number(shown.has(row))).join("");
    play({ table: this.table.id, home: this.table.home, among });
  }
}
