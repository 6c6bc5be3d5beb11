// The sheet on the page: shows values in its blanks and boxes, and tells of each change.

import { byId, copyOf } from "../common/elements.js";
import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { diceButton } from "../site/rollers/fields.js";

/** @import { Values } from "../backup/things/sheets.js" */

const MOST_ROWS = 500;
const DICE = /\b\d*d\d+(?:k[hl]\d+)?(?:(?: \+ |[-+−])(?:\d*d)?\d+)*\b/gi;

export class SheetForm {
  /** @param {(key: string, text: string) => void} changed */
  constructor(changed) {
    this.root = byId("sheet");
    this.parts = new Map(findAll("[data-part]", this.root).map((each) => [each.dataset.part, each]));
    const controls = /** @type {HTMLInputElement[]} */ (findAll("[data-key]", this.root));
    this.controls = new Map(controls.map((each) => [each.dataset.key ?? "", each]));
    /** The first line to write on, which names the sheet. */
    this.naming = findAll(".part-field [data-key]", this.root)[0]?.dataset.key ?? "";
    this.changed = changed;
    this.root.addEventListener("input", ({ target }) => {
      const control = /** @type {HTMLInputElement} */ (target);
      const { key } = control.dataset;
      if (key === undefined) return;
      changed(key, control.type === "checkbox" ? (control.checked ? "x" : "") : control.value);
    });
    // A whole segment of a clock is easier to touch than the box in its middle.
    for (const dial of findAll(".dial", this.root)) {
      const boxes = findAll("input", dial);
      for (const [index, sector] of findAll("path", dial).entries())
        sector.addEventListener("click", () => boxes[index].click());
    }
  }

  /** @param {string} key A part's. Gives the keys of its tick boxes. */
  boxesOf(key) {
    return findAll("[type=checkbox]", this.parts.get(key)).map(({ dataset }) => dataset.key ?? "");
  }

  /** @param {string} key A part's. Gives the most rows that it can have. */
  rowsOf(key) {
    const part = this.parts.get(key);
    return part?.dataset.grows ? MOST_ROWS : findAll(".ruled-row, tbody tr", part).length;
  }

  /** @param {Values} values */
  show(values) {
    const texts = new Map(Object.entries(values));
    for (const grid of findAll("[data-grows]", this.root)) this.lengthen(grid, [...texts.keys()]);
    for (const part of findAll(".part-track, .part-clock, .part-usage", this.root))
      this.showNote(part, texts);
    for (const [key, control] of this.controls) {
      const text = texts.get(key) ?? "";
      if (control.type === "checkbox") control.checked = Boolean(text);
      else showText(control, text);
    }
    for (const dial of findAll(".dial", this.root)) {
      const sectors = findAll("path", dial);
      for (const [index, box] of findAll("input", dial).entries())
        sectors[index].classList.toggle("ticked", box.matches(":checked"));
    }
    for (const part of findAll(".part-usage", this.root)) {
      const die = findAll("[type=checkbox]:not(:checked)", part)[0]?.dataset.label;
      showDice(part, die ? [die] : []);
    }
    this.showStrays([...texts].filter(([key]) => !this.controls.has(key)));
  }

  /**
   * A grid of no fixed length always ends in an empty row.
   * @param {HTMLElement} grid
   * @param {string[]} written Keys.
   */
  lengthen(grid, written) {
    const start = `${grid.dataset.part}/`;
    const numbers = written.map((key) => (key.startsWith(start) && parseInt(key.slice(start.length))) || 0);
    const wanted = Math.min(Math.max(0, ...numbers) + 1, MOST_ROWS);
    const rows = findAll("tbody tr", grid);
    const { grows: name = "" } = grid.dataset;
    for (let number = rows.length + 1; number <= wanted; number++) {
      const row = copyOf(rows[0]);
      for (const control of /** @type {HTMLInputElement[]} */ (findAll("[data-key]", row))) {
        const key = start + number + control.dataset.key?.slice(start.length + 1);
        const label = `${name} ${number}${control.getAttribute("aria-label")?.slice(name.length + 2)}`;
        control.dataset.key = key;
        control.setAttribute("aria-label", label);
        this.controls.set(key, control);
      }
      rows[0].parentElement?.append(row);
    }
  }

  /**
   * What a generator gave a row of boxes stands after its label, where it can be changed.
   * @param {HTMLElement} part
   * @param {Map<string, string>} texts
   */
  showNote(part, texts) {
    const key = part.dataset.part ?? "";
    const [label] = findAll(".part-label", part);
    if (texts.has(key) && label && !this.controls.has(key)) {
      const note = element("textarea", { rows: 1, "aria-label": label.textContent, "data-key": key });
      label.after(element("span", { class: "blank" }, note));
      this.controls.set(key, /** @type {any} */ (note));
    }
    const usable = /^\d+$/.test(texts.get(key) ?? "") ? Number(texts.get(key)) : Infinity;
    for (const [index, box] of findAll(".ticks input", part).entries())
      box.classList.toggle("spare", index >= usable);
  }

  /** @param {[string, string][]} strays What was written in parts that the sheet has since lost. */
  showStrays(strays) {
    const items = strays.map(([key, text]) => {
      const clear = element("button", { onclick: () => this.changed(key, "") }, say("filling.clear"));
      return element("li", {}, element("b", {}, `${key.replaceAll("/", " ")}: `), `${text} `, clear);
    });
    const heading = element("h2", {}, say("filling.strays"));
    byId("sheet-strays").replaceChildren(heading, element("ul", {}, ...items));
    byId("sheet-strays").hidden = !strays.length;
  }
}

/**
 * @param {HTMLInputElement} control
 * @param {string} text
 */
function showText(control, text) {
  const blank = /** @type {HTMLElement} */ (control.parentElement);
  if (control.value !== text) control.value = text;
  if ((blank.dataset.text ?? "") === text) return;
  // The styles set this copy behind the field, which makes the field grow with its text.
  blank.dataset.text = text;
  blank.classList.toggle("long", text.length > 5);
  showDice(blank, [...new Set(text.match(DICE))]);
}

/**
 * @param {HTMLElement} holder
 * @param {string[]} dice
 */
function showDice(holder, dice) {
  const [old] = findAll(":scope > .sheet-dice", holder);
  if ((old?.dataset.dice ?? "") === dice.join()) return;
  old?.remove();
  const buttons = dice.map((each) => diceButton(each)).filter((each) => typeof each !== "string");
  if (buttons.length)
    holder.append(element("span", { class: "sheet-dice", "data-dice": dice.join() }, ...buttons));
}
