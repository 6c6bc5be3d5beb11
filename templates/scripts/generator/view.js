// A generator as a card. It shows the log's latest result of that generator, or the address's.

import { copyToClipboard } from "../common/hand-over.js";
import { element, MY_SCREEN, siteAddress } from "../core/dom.js";
import { say } from "../core/strings.js";
import { actions, controlRow } from "../site/rollers/control-row.js";
import { Pickers } from "../site/rollers/pickers.js";
import { inTurn } from "../site/session/session.js";
import { session } from "../site/session/stored-session.js";
import { secretTag } from "../site/rollers/secret-tags.js";
import { announce, resultLine, showResult, tray } from "../site/rollers/tray.js";
import { resultAt, resultHash } from "./address.js";
import { asMarkdown, asPlainText } from "./copies.js";
import { FieldRow } from "./field-row.js";
import { rerollField, rollUnlocked } from "./rolls.js";

/** @import { RollResult } from "../core/roll/result.js" */
/** @import { TableData } from "../core/table.js" */

const BATCH = 10;

export class GeneratorView {
  /**
   * @param {HTMLElement} place
   * @param {TableData} table
   */
  constructor(place, table) {
    this.place = place;
    this.table = table;
    this.asked = { table: table.id, home: table.home };
    this.pickers = new Pickers(table);
    /** The session's choices and picks, as they were when the result was put on the card. */
    this.controls = { choices: session.choices, picks: session.picks };
    /** @type {RollResult[]} The last is on the card, and several are also listed under it. */
    this.results = [];
    /** @type {string | undefined} The log's latest result when last looked at, as JSON. */
    this.logged = undefined;
    this.rows = table.columns.map(
      (label, own) =>
        new FieldRow(
          label,
          secretTag(table, label),
          () => this.reroll(own),
          () => this.keepLocks(),
        ),
    );
    /** @type {string[]} The labels that were locked before a reload, until a result is shown. */
    this.formerLocks = history.state?.locks?.[table.id] ?? [];
    this.text = element("p", { class: "summary" });
    this.batch = element("ol", { class: "batch" });
    this.copies = this.copyButtons();
    const fields =
      this.rows.length > 0 && element("dl", {}, ...this.rows.map((row) => row.element));
    place.append(
      this.rollButtons(),
      element("div", { class: "card" }, this.text, fields, this.batch, this.copies),
    );
    place.parentElement?.classList.add("generator");
    this.show([]);
    this.arrive();
    addEventListener("hashchange", () => this.arrive());
  }

  /** The page's history entry keeps the locks, as its address keeps the result. */
  keepLocks() {
    const own = this.table.columns.filter((_, index) => this.rows[index].isLocked);
    const locks = { ...history.state?.locks, [this.table.id]: own };
    history.replaceState({ ...history.state, locks }, "");
  }

  rollButtons() {
    const name = this.table.title;
    const roll = (/** @type {number} */ times) => () => this.roll(times);
    const one = {
      class: "primary",
      "aria-label": say("roller.roll_named", { name }),
      onclick: roll(1),
    };
    const ten = { "aria-label": say("generator.ten_named", { name }), onclick: roll(BATCH) };
    return controlRow(
      name,
      [element("button", one, say("roller.roll")), this.pickers.first],
      [element("button", ten, say("generator.ten")), this.pickers.others, actions()],
      () => this.pickers.refresh(),
    );
  }

  copyButtons() {
    const { table } = this;
    const forms = {
      text: asPlainText,
      markdown: asMarkdown,
      link: (/** @type {RollResult} */ result) =>
        siteAddress(table.home) + resultHash(table, result),
    };
    const buttons = Object.entries(forms).map(([name, write]) => {
      const onclick = () => copy(this.results.map(write).join("\n\n"));
      return element("button", { class: "quiet", onclick }, say(`generator.copy_${name}`));
    });
    return element("div", { class: "copies" }, ...buttons);
  }

  /** @param {number} times */
  roll(times) {
    const isLocked = (/** @type {number} */ index) => this.rows[index]?.isLocked;
    inTurn(async () => {
      const shown = this.results.at(-1);
      this.showRolled(await rollUnlocked(session, this.asked, shown, isLocked, times));
    });
  }

  /** @param {number} field */
  reroll(field) {
    inTurn(async () => {
      const shown = this.results.at(-1);
      if (!shown) return;
      this.showRolled(await rerollField(session, this.asked, shown, field, this.controls));
    });
  }

  /** @param {RollResult[]} results */
  showRolled(results) {
    const last = results[results.length - 1];
    this.refresh();
    this.show(results);
    this.keepLocks();
    this.keepInAddress(last);
    // The tray still announces it, but would only cover the card.
    showResult(last, this.asked);
    tray.classList.add("unseen");
  }

  /** @param {RollResult} [result] */
  keepInAddress(result) {
    // There, the address says which screen is open.
    if (location.href.startsWith(siteAddress(MY_SCREEN).replace(/\.html$/, ""))) return;
    const { table } = this;
    const hash = result ? resultHash(table, result) : `#${encodeURIComponent(table.anchor)}`;
    history.replaceState(history.state, "", hash);
  }

  refresh() {
    this.pickers.refresh();
    const { table } = this;
    const latest = session.log.findLast(
      ({ request, fields }) =>
        request.table === table.id &&
        fields?.length === table.fields?.length &&
        table.columns.every((label, index) => fields?.[index].label === label),
    );
    const [before, logged] = [this.logged, JSON.stringify(latest?.fields ?? [])];
    if (logged === before) return;
    this.logged = logged;
    this.show(latest ? [latest] : []);
    if (before !== undefined) this.keepInAddress(latest);
  }

  arrive() {
    const { hash } = location;
    if (!hash.includes("&dice=")) return;
    inTurn(async () => {
      const linked = await resultAt(this.table, hash);
      if (!linked) return;
      this.refresh();
      // After a reload, the address is that of a logged result, which still holds its draws.
      const isLinked = (/** @type {RollResult} */ entry) =>
        entry.request.table === this.table.id && resultHash(this.table, entry) === hash;
      const logged = session.log.findLast(isLinked);
      this.show([linked.isSame && logged ? logged : linked.result]);
      this.place.parentElement?.scrollIntoView({ behavior: "instant" });
      if (!linked.isSame) announce(say("generator.changed"));
    });
  }

  /** @param {RollResult[]} results */
  show(results) {
    this.results = results;
    this.controls = { choices: session.choices, picks: session.picks };
    const fields = results.at(-1)?.fields;
    for (const [index, row] of this.rows.entries()) {
      row.isLocked ||= this.formerLocks.includes(this.table.columns[index]);
      row.show(fields?.[index]);
    }
    if (fields) this.formerLocks = [];
    this.text.textContent = fields
      ? (fields[this.rows.length]?.text ?? "")
      : say("generator.unrolled");
    this.place.classList.toggle("unrolled", !fields);
    const listed = results.length > 1 ? results : [];
    this.batch.replaceChildren(...listed.map((result) => element("li", {}, resultLine(result))));
  }
}

/** @param {string} text */
async function copy(text) {
  announce(say((await copyToClipboard(text)) ? "generator.copied" : "generator.not_copied"));
}
