// The roller above a table: its button, typed dice, and whatever else the table has to choose.

import { Refusal } from "../core/dice.js";
import { element, fittedPlaceholder } from "../core/dom.js";
import { signed } from "../core/numbers.js";
import { pileOf } from "../core/roller.js";
import { say } from "../core/strings.js";
import {
  chosenOption,
  findName,
  foldCase,
  rowAt,
  spreadOf,
  THROW_AGAIN,
  usualModifier,
} from "../core/table.js";
import { typedNumbers, typedThrow } from "../core/typed.js";
import { labelled, picker } from "./fields.js";
import { ladderField } from "./ladder.js";
import { OddsView } from "./odds-view.js";
import { play } from "./play.js";
import { rowElements } from "./rows.js";
import { forget, inTurn, session, showRefusal } from "./session.js";

/** @import { RollRequest } from "../core/result.js" */
/** @import { TableData } from "../core/table.js" */

/** @type {TableControls[]} */
export const TABLE_CONTROLS = [];

const MOST_MODIFIERS_LISTED = 21;

export class TableControls {
  /**
   * @param {HTMLElement} place
   * @param {TableData} table
   */
  constructor(place, table) {
    this.table = table;
    /** @type {RollRequest} */
    this.request = { table: table.id, home: table.home };
    /** @type {Map<string, HTMLSelectElement>} */
    this.choices = new Map();
    this.typed = element("input", {
      "aria-label": say("roller.typed_named", { name: table.title }),
      ...fittedPlaceholder(say("roller.typed")),
      autocomplete: "off",
      // A phone's number pad has no minus and no space.
      inputmode: table.read === "each" || table.spreads[0]?.spans[0]?.[1] < 0 ? "text" : "numeric",
      oninput: () => this.typed.removeAttribute("aria-invalid"),
    });
    this.fields = element("span", { class: "fields" });
    this.memory = element("span");
    this.odds = new OddsView(place, table);
    this.form = element("form", { onsubmit: (event) => this.submit(event) }, this.fields);
    this.addButtons();
    this.addFields();
    place.append(this.form);
    // Tables that share one block of Markdown have no title of their own to stand under.
    if (place.parentElement?.querySelector(".roller + .roller"))
      this.form.prepend(element("b", {}, table.title));
  }

  addButtons() {
    const { table, form } = this;
    const named = (/** @type {string} */ key) => say(`roller.${key}_named`, { name: table.title });
    const roll = { type: "submit", class: "primary", "aria-label": named("roll") };
    if (table.spreads.length || table.choice)
      form.prepend(element("button", roll, say("roller.roll")));
    if (!table.spreads.length) return;
    this.fields.before(this.typed);
    const onclick = () => {
      odds.ariaPressed = `${(this.odds.isShown = !this.odds.isShown)}`;
      this.refresh();
    };
    const odds = element("button", {
      class: "quiet odds",
      "aria-label": named("odds"),
      "aria-pressed": "false",
      onclick,
    });
    odds.append(say("roller.odds"));
    form.append(odds);
    if (!(table.unique || table.streak)) return;
    const reset = () => inTurn(() => forget((id) => id === table.id));
    const button = element(
      "button",
      { class: "quiet", "aria-label": named("reset"), onclick: reset },
      say("roller.reset"),
    );
    form.append(element("p", { class: "memory" }, this.memory, button));
  }

  addFields() {
    const { table } = this;
    const { columns, spreads, modifier, ladder } = table;
    if (table.choice) {
      this.addChoice(table);
    } else if (spreads.length && table.read !== "across" && columns.length > 1) {
      const names = table.read === "each" ? ["", ...columns] : columns;
      this.addPicker(
        "column",
        names.map((name) => [name, name || say("roller.every_column")]),
      );
    }
    if (spreads.length > 1) {
      this.addPicker(
        "variant",
        spreads.map(({ name, title }) => [name, title || say("roller.usual")]),
      );
    }
    if (modifier) this.addModifier(...modifier);
    if (ladder && !spreads.length) this.fields.append(ladderField(table, ladder));
  }

  /**
   * @param {"column" | "variant"} key
   * @param {[string, string][]} options
   */
  addPicker(key, options) {
    this.fields.append(
      picker(say(`roller.${key}`), options, (value) => this.set({ [key]: value })).field,
    );
  }

  /**
   * @param {number} low
   * @param {number} high
   */
  addModifier(low, high) {
    const [name, value] = [say("roller.modifier"), usualModifier(this.table)];
    const set = (/** @type {string} */ typed) =>
      this.set({ modifier: Math.min(Math.max(Math.round(Number(typed)), low), high) });
    if (high - low < MOST_MODIFIERS_LISTED) {
      const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
      const { select, field } = picker(
        name,
        numbers.map((each) => [`${each}`, signed(each)]),
        set,
      );
      select.value = `${value}`;
      this.fields.append(field);
    } else {
      const input = element("input", {
        type: "number",
        min: low,
        max: high,
        value,
        oninput: () => set(input.value),
      });
      this.fields.append(labelled(name, input));
    }
  }

  /**
   * A choice is made once for the whole site, and every nested roll inherits it.
   * @param {TableData} table This table, or one that it can roll.
   */
  addChoice({ choice = "", options = [] }) {
    const key = foldCase(choice);
    if (!key || this.choices.has(key)) return;
    const choose = (/** @type {string} */ option) =>
      inTurn(() => (session.choices = { ...session.choices, [key]: option }));
    const name = choice[0].toUpperCase() + choice.slice(1);
    const { select, field } = picker(
      name,
      options.map((option) => [option, option]),
      choose,
    );
    this.choices.set(key, select);
    this.fields.append(field);
  }

  /** @param {RollRequest} change */
  set(change) {
    Object.assign(this.request, change);
    this.refresh();
  }

  /** The rows that are out of the pile that the next roll would draw from. */
  drawn() {
    const { table, request, choices } = this;
    const column =
      request.column || choices.get(foldCase(table.choice ?? ""))?.value || table.columns[0];
    return session.memory.drawn.get(pileOf(table, column)) ?? new Set();
  }

  refresh() {
    const { table } = this;
    for (const [key, select] of this.choices) {
      const options = [...select.options].map(({ value }) => value);
      select.selectedIndex = Math.max(0, findName(chosenOption(session.choices, key), options));
    }
    const drawn = this.drawn();
    const notes = [];
    if (table.unique) {
      notes.push(say("roller.drawn", { count: drawn.size, rows: table.rows.length }));
      for (const row of rowElements(table.id))
        row.classList.toggle("drawn", drawn.has(Number(row.dataset.row)));
    }
    if (table.streak) {
      notes.push(
        say("roller.run", {
          result: table.streak.result,
          count: session.memory.runs.get(table.id) ?? 0,
        }),
      );
    }
    this.memory.textContent = notes.join(" · ");
    this.odds.show(this.request, drawn);
  }

  /** @param {Event} event */
  submit(event) {
    event.preventDefault();
    try {
      play({ ...this.request }, this.typedThrows());
      this.typed.value = "";
    } catch (error) {
      this.typed.setAttribute("aria-invalid", "true");
      this.typed.select();
      showRefusal(error);
    }
  }

  /** None if nothing is typed. A table that rolls for each column may be given a total for each. */
  typedThrows() {
    const { table, request } = this;
    const words = typedNumbers(this.typed.value);
    if (!words.length) return [];
    const spread = spreadOf(table, request.variant);
    const columns = table.read === "each" && !request.column ? table.columns.length || 1 : 1;
    if (columns > 1 && words.length !== 1 && words.length !== columns) {
      throw new Refusal(say("roller.one_each", { count: columns }));
    }
    return Array.from({ length: columns }, (_, index) => {
      const thrown = typedThrow(
        columns > 1 ? (words[index] ?? words[0]) : this.typed.value,
        spread.dice,
      );
      const row = rowAt(spread, thrown.total + (request.modifier ?? usualModifier(table)));
      const drawn =
        columns > 1 ? session.memory.drawn.get(pileOf(table, table.columns[index])) : this.drawn();
      if (row === THROW_AGAIN || drawn?.has(row ?? -1))
        throw new Refusal(say("roller.throw_again", { typed: thrown.total }));
      return thrown;
    });
  }
}
