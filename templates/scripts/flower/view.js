// A flower's marker, which the reader can move, and the chances of its next roll.

import { element, findAll } from "../core/dom.js";
import { oddsOf } from "../core/odds.js";
import { rollsIn } from "../core/roll/result.js";
import { say } from "../core/strings.js";
import { cellText, findName, rowAt } from "../core/table.js";
import { play } from "../site/play.js";
import { optionChosen } from "../site/rollers/pickers.js";
import { lightRows } from "../site/rollers/rows.js";
import { emptyTray } from "../site/rollers/tray.js";
import { picksOn } from "../site/session/picks.js";
import { inTurn } from "../site/session/session.js";
import { takeBackStep } from "../site/session/state.js";
import { session } from "../site/session/stored-session.js";

/** @import { Flower, TableData } from "../core/table.js" */

const SVG = "http://www.w3.org/2000/svg";

export class FlowerView {
  /**
   * @param {HTMLElement} drawing
   * @param {TableData} table
   * @param {Flower} flower
   */
  constructor(drawing, table, flower) {
    this.table = table;
    this.flower = flower;
    this.petals = findAll(".petal", drawing);
    this.chances = this.petals.map((petal, index) => this.makeButton(petal, index + 1));
    this.now = element("span");
    this.next = element("p");
    const name = say("flower.undo_named", { name: table.title });
    const undo = { class: "quiet", "aria-label": name, onclick: () => this.undoMove() };
    this.undo = element("button", undo, say("flower.undo"));
    const now = element("p", { class: "flower-now" }, this.now, this.undo);
    drawing.append(element("div", { class: "flower-status" }, now, this.next));
    findAll(".note", drawing)[0].append(` ${say("flower.press")}`);
  }

  /**
   * Returns the place in the hex for its chance.
   * @param {HTMLElement} petal
   * @param {number} hex
   */
  makeButton(petal, hex) {
    const { id, home } = this.table;
    const press = () => hex !== this.position() && play({ table: id, home, hex });
    petal.setAttribute("role", "button");
    petal.setAttribute("aria-label", say("flower.place", { hex, name: petal.dataset.name ?? "" }));
    petal.addEventListener("click", press);
    petal.addEventListener("keydown", (event) => {
      const step = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 }[event.key];
      if (step) this.petals.at((hex - 1 + step) % this.petals.length)?.focus();
      else if (event.key === "Enter" || event.key === " ") press();
      else return;
      event.preventDefault();
    });
    const chance = petal.appendChild(document.createElementNS(SVG, "text"));
    chance.setAttribute("class", "next");
    chance.setAttribute("y", "36");
    return chance;
  }

  position() {
    const hex = session.memory.runs.get(this.table.id) ?? 0;
    return this.petals[hex - 1] ? hex : this.flower.start;
  }

  /** Whether the latest change to the session moved this marker. */
  canUndo() {
    const last = session.steps.at(-1)?.kind === "roll" && session.log.at(-1);
    return last && rollsIn(last).some(({ request, run }) => run && request.table === this.table.id);
  }

  undoMove() {
    inTurn(() => {
      if (!this.canUndo()) return;
      takeBackStep(session);
      lightRows([]);
      emptyTray();
      this.petals[this.position() - 1].focus({ preventScroll: true });
    });
  }

  /** @param {number} hex */
  nameOf(hex) {
    const { table } = this;
    const column = table.choice ? optionChosen(table) : picksOn(table, session.picks).column;
    const cells = table.rows[rowAt(table.spreads[0], hex) ?? 0];
    const shown = this.petals[hex - 1].dataset.name;
    return shown || cellText(cells[Math.max(0, findName(column, table.columns))]);
  }

  refresh() {
    const at = this.position();
    const odds = oddsOf(this.table.spreads[0].dice);
    const percent = (/** @type {bigint} */ ways) =>
      `${Math.round(Number((ways * 1000n) / odds.ways) / 10) || "<1"}%`;
    const byHex = this.petals.map(() => 0n);
    /** @type {Map<string, bigint>} */
    const byName = new Map();
    for (const [low, high, to] of this.flower.moves) {
      const [ways, name] = [odds.between(low, high), this.nameOf(to[at - 1])];
      byHex[to[at - 1] - 1] += ways;
      byName.set(name, (byName.get(name) ?? 0n) + ways);
    }
    for (const [index, petal] of this.petals.entries()) {
      petal.setAttribute("aria-pressed", `${index + 1 === at}`);
      petal.setAttribute("tabindex", index + 1 === at ? "0" : "-1");
      petal.classList.toggle("near", byHex[index] > 0n);
      this.chances[index].textContent = byHex[index] ? percent(byHex[index]) : "";
    }
    const label = (/** @type {string} */ text) => element("span", { class: "label" }, text);
    const where = ` (${say("flower.at", { hex: at })})`;
    this.now.replaceChildren(label(say("flower.now")), " ", element("b", {}, this.nameOf(at)), where);
    const outcomes = [...byName]
      .sort(([, a], [, b]) => Number(b - a))
      .map(([name, ways]) =>
        element("span", { class: "outcome" }, `${name} `, element("b", {}, percent(ways)), " "),
      );
    this.next.replaceChildren(label(say("flower.next")), " ", ...outcomes);
    this.undo.disabled = !this.canUndo();
  }
}
