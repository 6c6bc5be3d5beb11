// A generator as a card. It shows the log's latest result of that generator, or the address's.

import { copyToClipboard } from "../common/hand-over.js";
import { element, siteAddress } from "../core/dom.js";
import { say } from "../core/strings.js";
import { actions, controlRow } from "../site/rollers/control-row.js";
import { Pickers } from "../site/rollers/pickers.js";
import { inTurn } from "../site/session/session.js";
import { addToLog, asStep, rollWith } from "../site/session/state.js";
import { session } from "../site/session/stored-session.js";
import { announce, resultLine, showResult, tray } from "../site/rollers/tray.js";
import { resultAt, resultHash } from "./address.js";
import { asMarkdown, asPlainText } from "./copies.js";
import { FieldRow } from "./field-row.js";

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
    this.pickers = new Pickers(table);
    /** @type {RollResult[]} The last is on the card, and several are also listed under it. */
    this.results = [];
    /** @type {string | undefined} The log's latest result when last looked at, as JSON. */
    this.logged = undefined;
    this.rows = table.columns.map(
      (label, own) =>
        new FieldRow(
          label,
          () => this.roll(1, (index) => index !== own),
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
    const roll = (/** @type {number} */ times) => () =>
      this.roll(times, (index) => this.rows[index]?.isLocked);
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

  /**
   * @param {number} times
   * @param {(field: number) => boolean} isKept
   */
  roll(times, isKept) {
    const asked = { table: this.table.id, home: this.table.home };
    inTurn(() =>
      asStep(session, "roll", async (step) => {
        const fields = this.results.at(-1)?.fields ?? [];
        const kept = fields.map(({ totals }, index) => (isKept(index) ? totals : undefined));
        const results = [];
        while (results.length < times)
          results.push(await rollWith(session, { ...asked, choices: session.choices }, [], kept));
        addToLog(
          session,
          step,
          results.map((result) => ({ ...result, asked })),
        );
        this.refresh();
        this.show(results);
        this.keepLocks();
        // The tray still announces it, but would only cover the card.
        showResult(results[times - 1], asked);
        tray.classList.add("unseen");
      }),
    );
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
    if (before === undefined) return;
    const hash = latest ? resultHash(table, latest) : `#${encodeURIComponent(table.anchor)}`;
    history.replaceState(history.state, "", hash);
  }

  arrive() {
    const { hash } = location;
    if (!hash.includes("&dice=")) return;
    inTurn(async () => {
      const linked = await resultAt(this.table, hash);
      if (!linked) return;
      this.refresh();
      this.show([linked.result]);
      this.place.parentElement?.scrollIntoView({ behavior: "instant" });
      if (!linked.isSame) announce(say("generator.changed"));
    });
  }

  /** @param {RollResult[]} results */
  show(results) {
    this.results = results;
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
