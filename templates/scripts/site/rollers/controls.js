// The roller above a table: its button, typed dice, and whatever else the table has to choose.

import { element, fittedPlaceholder, onApproach } from "../../core/dom.js";
import { pileOf } from "../../core/roll/memory.js";
import { say } from "../../core/strings.js";
import { spreadOf } from "../../core/table.js";
import { keyboardFor } from "../../core/typed.js";
import { optionChosen, Pickers } from "./pickers.js";
import { picksOn } from "../session/picks.js";
import { play } from "../play.js";
import { revealColumn, rowElements } from "./rows.js";
import { inTurn, showRefusal, withBundle } from "../session/session.js";
import { session } from "../session/stored-session.js";
import { resetTable } from "../session/state.js";
import { thrownColumns, typedThrows } from "./typed-throws.js";

/** @import { Throw } from "../../core/seeded-random.js" */
/** @import { TableData } from "../../core/table.js" */
/** @import { OddsView } from "../../odds/odds-view.js" */

/**
 * What makeRollers needs of a table's controls, or of a generator's card.
 * @typedef {{table: TableData, pickers: Pickers, refresh: () => void}} Controls
 */

/** @type {Controls[]} */
export const TABLE_CONTROLS = [];

export class TableControls {
  /**
   * @param {HTMLElement} place
   * @param {TableData} table
   */
  constructor(place, table) {
    this.place = place;
    this.table = table;
    this.cards = table.spreads[0]?.dice.cards;
    this.pickers = new Pickers(table);
    const typed = this.cards ? "card" : "typed";
    this.typed = element("input", {
      "aria-label": say(`roller.${typed}_named`, { name: table.title }),
      ...fittedPlaceholder(say(`roller.${typed}`)),
      autocomplete: "off",
      spellcheck: "false",
      oninput: () => this.typed.removeAttribute("aria-invalid"),
    });
    this.memory = element("span");
    /** @type {OddsView | undefined} */
    this.odds = undefined;
    this.revealed = "";
    this.form = element("form", { onsubmit: (event) => this.submit(event) }, this.pickers.element);
    this.addButtons();
    place.append(this.form);
    // Tables that share one block of Markdown have no title of their own to stand under.
    if (place.parentElement?.querySelector(".roller + .roller"))
      this.form.prepend(element("b", {}, table.title));
  }

  addButtons() {
    const { table, form } = this;
    const named = (/** @type {string} */ key) => say(`roller.${key}_named`, { name: table.title });
    const [verb, undo] = this.cards ? ["draw", "shuffle"] : ["roll", "reset"];
    const roll = { type: "submit", class: "primary", "aria-label": named(verb) };
    if (table.spreads.length || table.choice || table.fields)
      form.prepend(element("button", roll, say(`roller.${verb}`)));
    if (!table.spreads.length) return;
    this.pickers.element.before(this.typed);
    const odds = element("button", {
      class: "quiet odds",
      "aria-label": named("odds"),
      "aria-pressed": "false",
      onclick: () => this.toggleOdds(odds),
    });
    odds.append(say("roller.odds"));
    onApproach(odds, () => withBundle("odds"));
    form.append(odds);
    if (!(table.unique || table.streak || this.cards)) return;
    const onclick = () => inTurn(() => resetTable(session, table.id));
    const reset = { class: "quiet", "aria-label": named(undo), onclick };
    const button = element("button", reset, say(`roller.${undo}`));
    form.append(element("p", { class: "memory" }, this.memory, button));
  }

  /** @param {HTMLElement} button */
  toggleOdds(button) {
    withBundle("odds", (bundle) => {
      const odds = (this.odds ??= new bundle.OddsView(this.place, this.table));
      odds.isShown = !odds.isShown;
      button.ariaPressed = `${odds.isShown}`;
      this.refresh();
    });
  }

  /** How the next roll will be made. Its column may come from a choice. */
  picks() {
    const { table } = this;
    const picks = picksOn(table, session.picks);
    return table.choice && table.spreads.length ? { ...picks, column: optionChosen(table) } : picks;
  }

  refresh() {
    const { table } = this;
    this.pickers.refresh();
    if (!table.spreads.length) return;
    const picks = this.picks();
    const columns = thrownColumns(table, picks.column);
    const keyboard = keyboardFor(spreadOf(table, picks.variant).dice);
    this.typed.inputMode = columns.length > 1 ? "text" : keyboard;
    const drawn = session.memory.drawn.get(pileOf(table, columns[0])) ?? new Set();
    this.showMemory(drawn);
    this.odds?.show(picks, drawn);
    const revealed = picks.column ? `${picks.column} ${this.odds?.isShown}` : "";
    if (revealed && revealed !== this.revealed) revealColumn(table, picks.column);
    this.revealed = revealed;
  }

  /** @param {Set<number>} drawn The rows or cards that are out of the next roll's pile. */
  showMemory(drawn) {
    const { id, unique, streak, rows } = this.table;
    const notes = [];
    const cards = this.cards?.length;
    if (cards) notes.push(say("roller.left", { count: cards - drawn.size, cards }));
    if (unique) {
      notes.push(say("roller.drawn", { count: drawn.size, rows: rows.length }));
      for (const row of rowElements(id))
        row.classList.toggle("drawn", drawn.has(Number(row.dataset.row)));
    }
    const count = session.memory.runs.get(id) ?? 0;
    if (streak) notes.push(say("roller.run", { result: streak.result, count }));
    this.memory.textContent = notes.join(" · ");
  }

  /** @param {Event} event */
  submit(event) {
    event.preventDefault();
    const { table } = this;
    const [text, picks] = [this.typed.value, this.picks()];
    if (!(this.cards && text.trim()))
      return this.roll(() => typedThrows(text, table, picks, session.memory));
    const most = thrownColumns(table, picks.column).length;
    withBundle("deck", (deck) =>
      this.roll(() => deck.typedCards(text, table, most, session.memory)),
    );
  }

  /** @param {() => Throw[]} readTyped */
  roll(readTyped) {
    const { table, typed } = this;
    try {
      play({ table: table.id, home: table.home }, readTyped());
      typed.value = "";
    } catch (error) {
      typed.setAttribute("aria-invalid", "true");
      typed.select();
      showRefusal(error);
    }
  }
}
