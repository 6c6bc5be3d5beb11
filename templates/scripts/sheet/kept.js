// The copies of one sheet that this browser keeps, and the one that is open.

import { storedSheets } from "../backup/things/sheets.js";
import { freshId } from "../common/ids.js";

/** @import { KeptSheet, Values } from "../backup/things/sheets.js" */

export class KeptSheets {
  /** @param {string} sheetId */
  constructor(sheetId) {
    this.stored = storedSheets.of(sheetId);
    this.all = this.stored.read() ?? [];
    /** False while the browser refuses to keep them, so that they last as long as the page. */
    this.isSaved = true;
    this.open = this.all.find(({ id }) => id === history.state?.sheet) ?? this.latest();
  }

  latest() {
    return [...this.all].sort((a, b) => b.used - a.used)[0] ?? blankSheet();
  }

  /** Takes up what another tab has changed. */
  refresh() {
    if (!this.isSaved) return;
    const wasKept = this.all.includes(this.open);
    this.all = this.stored.read() ?? [];
    const same = this.all.find(({ id }) => id === this.open.id);
    this.open = same ?? (wasKept ? this.latest() : this.open);
  }

  /** @param {KeptSheet} sheet */
  choose(sheet) {
    this.open = sheet;
    // Each tab comes back to its own sheet after a reload.
    history.replaceState({ sheet: sheet.id }, "", location.href.split("#")[0]);
    if (this.all.includes(sheet)) this.change({});
  }

  /**
   * Changes some blanks of the open sheet. An empty text clears one.
   * @param {Values} changes
   * @param {string} [name]
   */
  change(changes, name) {
    this.refresh();
    const { open } = this;
    const values = Object.entries({ ...open.values, ...changes }).filter(([, text]) => text);
    Object.assign(open, { values: Object.fromEntries(values), used: Date.now() });
    open.name = name ?? open.name;
    if (!this.all.includes(open)) this.all.push(open);
    this.isSaved = this.stored.write(this.all);
  }

  /** @param {KeptSheet} sheet */
  add(sheet) {
    this.refresh();
    this.all = this.all.filter(({ id }) => id !== sheet.id);
    this.choose(sheet);
    this.change({});
  }

  /** Gives the sheet that was open. */
  remove() {
    const { open } = this;
    this.refresh();
    this.all = this.all.filter(({ id }) => id !== open.id);
    this.isSaved = this.stored.write(this.all);
    this.choose(this.latest());
    return open;
  }
}

/** @returns {KeptSheet} It is kept once something is written on it. */
export function blankSheet() {
  return { id: freshId(), name: "", values: {}, used: Date.now() };
}
