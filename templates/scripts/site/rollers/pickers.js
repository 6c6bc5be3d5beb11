// The fields that show a table's choices and picks. They hold nothing: the session does.

import { element } from "../../core/dom.js";
import { signed } from "../../core/numbers.js";
import { say } from "../../core/strings.js";
import { foldCase, usualModifier } from "../../core/table.js";
import { capitalised } from "../../core/roll/words.js";
import { keepInView } from "./control-row.js";
import { labelled, picker } from "./fields.js";
import { showLadder } from "./ladder.js";
import { optionFor, withOption } from "../session/choices.js";
import { pickableColumns, picksOn } from "../session/picks.js";
import { inTurn } from "../session/session.js";
import { session } from "../session/stored-session.js";

/** @import { TableData } from "../../core/table.js" */
/** @import { Picks } from "../session/picks.js" */

const MOST_MODIFIERS_LISTED = 21;
/** Of the fields that a table has, the first in this order stands beside Roll. */
const IMPORTANCE = ["choice", "column", "steps", "inherited", "variant", "modifier"];

export class Pickers {
  /** @param {TableData} table */
  constructor(table) {
    this.table = table;
    /** Holds the one field that matters most. */
    this.first = element("span", { class: "fields" });
    this.others = element("span", { class: "fields" });
    this.firstRank = IMPORTANCE.length;
    /** @type {((picks: Picks) => void)[]} Each brings one field up to date. */
    this.updates = [];
    /** @type {Set<string>} */
    this.choices = new Set();

    const { spreads, modifier, ladder } = table;
    this.addChoice(table, "choice");
    const every = say("roller.every_column");
    this.addPicker(
      "column",
      pickableColumns(table).map((name) => [name, name || every]),
    );
    this.addPicker(
      "variant",
      spreads.map(({ name, title }) => [name, title || say("roller.usual")]),
    );
    if (modifier) this.addModifier(...modifier);
    if (ladder && !spreads.length) {
      this.addPicker(
        "steps",
        ladder.map((_, steps) => [steps, `${steps}`]),
      );
      let shown = 0;
      this.updates.push(({ steps = 0 }) => steps !== shown && showLadder(table, (shown = steps)));
    }
  }

  refresh() {
    const picks = picksOn(this.table, session.picks);
    for (const update of this.updates) update(picks);
  }

  /**
   * @param {HTMLElement} field
   * @param {string} kind One that is not in IMPORTANCE always waits with the others.
   */
  add(field, kind) {
    const rank = IMPORTANCE.indexOf(kind);
    if (rank < 0 || rank >= this.firstRank) return this.others.append(field);
    this.firstRank = rank;
    this.others.prepend(...this.first.children);
    this.first.append(field);
  }

  /** @param {Picks} change */
  set(change) {
    const { id } = this.table;
    inTurn(() => (session.picks = { ...session.picks, [id]: { ...session.picks[id], ...change } }));
  }

  /**
   * @param {keyof Picks} key
   * @param {[value: string | number, text: string][]} options
   * @param {string | number} [usual]
   */
  addPicker(key, options, usual = options[0]?.[0]) {
    if (options.length < 2 && key !== "modifier") return;
    const { select, field } = picker(
      say(`roller.${key}`),
      options.map(([value, text]) => [`${value}`, text]),
      () => this.set({ [key]: options[select.selectedIndex][0] }),
    );
    this.updates.push((picks) => {
      select.value = `${picks[key] ?? usual}`;
      if (select.value !== `${usual}`) keepInView(field);
    });
    // Where the whole row can be read, one column of it is seldom wanted.
    this.add(field, key === "column" && !usual ? "" : key);
  }

  /**
   * @param {number} low
   * @param {number} high
   */
  addModifier(low, high) {
    const usual = usualModifier(this.table);
    if (high - low < MOST_MODIFIERS_LISTED) {
      const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
      return this.addPicker(
        "modifier",
        numbers.map((each) => [each, signed(each)]),
        usual,
      );
    }
    const typed = () => Math.min(Math.max(Math.round(Number(input.value)), low), high);
    const input = element("input", {
      type: "number",
      min: low,
      max: high,
      autocomplete: "off",
      oninput: () => this.set({ modifier: typed() }),
      onblur: () => this.refresh(),
    });
    const field = labelled(say("roller.modifier"), input);
    // A number that is half typed is left alone.
    this.updates.push(({ modifier = usual }) => {
      if (document.activeElement !== input || typed() !== modifier) input.value = `${modifier}`;
      if (modifier !== usual) keepInView(field);
    });
    this.add(field, "modifier");
  }

  /**
   * Other tables follow a choice too, and every nested roll inherits it.
   * @param {TableData} table This table, or one that it can roll.
   */
  addChoice(table, kind = "inherited") {
    const { choice = "", options = [] } = table;
    const key = foldCase(choice);
    if (!key || this.choices.has(key)) return;
    this.choices.add(key);
    const { select, field } = picker(
      capitalised(choice),
      options.map((option) => [option, option]),
      (option) => inTurn(() => (session.choices = withOption(session.choices, table, option))),
    );
    this.updates.push(() => {
      select.value = optionChosen(table);
      if (select.selectedIndex > 0) keepInView(field);
    });
    this.add(field, kind);
  }
}

/** @param {TableData} table */
export function optionChosen(table) {
  return optionFor(session.choices, table) ?? table.options?.[0] ?? "";
}
