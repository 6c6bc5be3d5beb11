// The roller above a table: its button, typed dice, and whatever else the table has to choose.

import { storedOwnDice } from "../../backup/things/own-dice.js";
import { Refusal } from "../../core/dice.js";
import { element, fittedPlaceholder, onApproach } from "../../core/dom.js";
import { loadBundle } from "../../core/lazy-bundle.js";
import { pileOf } from "../../core/roll/memory.js";
import { say } from "../../core/strings.js";
import { spreadOf } from "../../core/table.js";
import { actions, controlRow, keepInView } from "./control-row.js";
import { optionChosen, Pickers } from "./pickers.js";
import { picksOn } from "../session/picks.js";
import { play } from "../play.js";
import { revealColumn, rowElements } from "./rows.js";
import { inTurn, withBundle } from "../session/session.js";
import { session } from "../session/stored-session.js";
import { resetTable } from "../session/state.js";
import { keyboardFor, thrownColumns } from "./typed-field.js";

/** @import { Throw } from "../../core/seeded-random.js" */
/** @import { Picks } from "../session/picks.js" */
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
    this.typedBundle = this.cards ? "deck" : "typed-dice";
    onApproach(this.typed, () => withBundle(this.typedBundle));
    this.hasOwnDice = Boolean(storedOwnDice.read());
    this.memory = element("span");
    /** @type {OddsView | undefined} */
    this.odds = undefined;
    this.oddsButton = this.button("odds", {
      class: "quiet odds",
      "aria-pressed": "false",
      onclick: () => this.toggleOdds(),
    });
    onApproach(this.oddsButton, () => withBundle("odds"));
    this.revealed = "";
    const undo = this.cards ? "shuffle" : "reset";
    const onclick = () => inTurn(() => resetTable(session, table.id));
    this.reset = this.button(undo, { class: "quiet", onclick });
    const form = this.form();
    form.addEventListener("submit", (event) => this.submit(event));
    place.append(form);
    // Tables that share one block of Markdown have no title of their own to stand under.
    if (place.parentElement?.querySelector(".roller + .roller"))
      form.prepend(element("b", {}, table.title));
  }

  /**
   * @param {string} key The name of its string, after `roller.`.
   * @param {Parameters<typeof element>[1]} attributes
   */
  button(key, attributes) {
    const name = say(`roller.${key}_named`, { name: this.table.title });
    return element("button", { ...attributes, "aria-label": name }, say(`roller.${key}`));
  }

  form() {
    const { table, pickers } = this;
    /** @type {HTMLElement[]} */
    const first = [pickers.first];
    if (table.spreads.length || table.choice || table.fields)
      first.unshift(this.button(this.cards ? "draw" : "roll", { type: "submit", class: "primary" }));
    /** @type {HTMLElement[]} */
    const waiting = table.spreads.length ? [this.typed, pickers.others] : [pickers.others];
    const memory = element("p", { class: "memory" }, this.memory, this.reset);
    // Every draw changes what is left, so its count has its place from the start.
    if (table.spreads.length && (table.unique || this.cards)) first.push(memory);
    else if (table.spreads.length && table.streak) waiting.push(memory);
    waiting.push(table.spreads.length ? actions(this.oddsButton) : actions());
    return controlRow(table.title, first, waiting, () => this.refresh());
  }

  toggleOdds() {
    withBundle("odds", (bundle) => {
      const odds = (this.odds ??= new bundle.OddsView(this.place, this.table));
      odds.isShown = !odds.isShown;
      this.oddsButton.ariaPressed = `${odds.isShown}`;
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
    if (this.typed.value || this.hasOwnDice) keepInView(this.typed);
    if (this.odds?.isShown) keepInView(this.oddsButton);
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
    if (streak && count) notes.push(say("roller.run", { result: streak.result, count }));
    this.memory.textContent = notes.join(" · ");
    if (drawn.size || count) [this.memory, this.reset].forEach(keepInView);
  }

  /** @param {Event} event */
  submit(event) {
    event.preventDefault();
    const { table } = this;
    const [text, picks] = [this.typed.value, this.picks()];
    this.hasOwnDice = Boolean(text.trim());
    if (this.hasOwnDice !== Boolean(storedOwnDice.read())) storedOwnDice.write(this.hasOwnDice);
    this.typed.value = "";
    const request = { table: table.id, home: table.home };
    play(request, this.hasOwnDice ? () => this.readTyped(text, picks) : []);
  }

  /**
   * What is refused goes back in the field, to be corrected.
   * @param {string} text
   * @param {Picks} picks
   * @returns {Promise<Throw[]>}
   */
  async readTyped(text, picks) {
    const { table, typed } = this;
    try {
      const bundle = await loadBundle(this.typedBundle).catch(() => {
        throw new Refusal(say("roller.not_loaded"));
      });
      return this.cards
        ? bundle.typedCards(text, table, thrownColumns(table, picks.column).length, session.memory)
        : bundle.typedThrows(text, table, picks, session.memory);
    } catch (error) {
      typed.value ||= text;
      typed.setAttribute("aria-invalid", "true");
      typed.select();
      throw error;
    }
  }
}
