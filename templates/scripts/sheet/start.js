// A sheet's page: the buttons above it, and the keeping of what is written on it.

import { byId } from "../common/elements.js";
import { copyToClipboard } from "../common/hand-over.js";
import { element } from "../core/dom.js";
import { say } from "../core/strings.js";
import { loadOnApproach } from "../site/rollers/buttons.js";
import { picker } from "../site/rollers/fields.js";
import { inTurn } from "../site/session/session.js";
import { rollAndLog } from "../site/session/state.js";
import { session } from "../site/session/stored-session.js";
import { handedValues, isHandedOver, sheetAddress, valuesPrint } from "./address.js";
import { SheetForm } from "./form.js";
import { blankSheet, KeptSheets } from "./kept.js";
import { rolledValues } from "./rolled.js";

/** @import { KeptSheet, Values } from "../backup/things/sheets.js" */
/** @import { FilledPart } from "./rolled.js" */

/**
 * As kinds/sheet/page.py hands it over.
 * @typedef {{id: string, fill: {table: string, home: string} | null, parts: FilledPart[]}} SheetPageData
 */

class SheetPage {
  /** @param {SheetPageData} data */
  constructor(data) {
    this.data = data;
    this.kept = new KeptSheets(data.id);
    this.form = new SheetForm((key, text) => {
      this.kept.change({ [key]: text }, key === this.form.naming ? text : undefined);
      // A link that is on show would no longer match the sheet.
      if (byId("sheet-status").querySelector("input")) this.tell();
      this.show();
    });
    this.chooser = picker(say("filling.sheet"), [], (id) =>
      this.turnTo(this.kept.all.find((each) => each.id === id) ?? blankSheet()),
    );
    this.deleter = button("delete", () => this.delete());
    byId("sheet-controls").append(
      this.chooser.field,
      ...(data.fill ? [this.rollButton(data.fill)] : []),
      button("new", () => this.turnTo(blankSheet())),
      button("share", () => this.share()),
      button("print", () => print()),
      this.deleter,
    );
    this.kept.stored.watch(() => {
      this.kept.refresh();
      this.show();
    });
    addEventListener("hashchange", () => this.receive());
    this.receive();
  }

  show() {
    const { all, open } = this.kept;
    const listed = all.includes(open) ? all : [...all, open];
    const options = listed.map(({ id, name }) => new Option(name || say("filling.unnamed"), id));
    this.chooser.select.replaceChildren(...options);
    this.chooser.select.value = open.id;
    this.deleter.disabled = !all.includes(open);
    this.form.show(open.values);
  }

  /** @param {...(Node | string)} message */
  tell(...message) {
    byId("sheet-status").replaceChildren(...message);
  }

  /** @param {KeptSheet} sheet */
  turnTo(sheet) {
    this.kept.choose(sheet);
    this.tell();
    this.show();
  }

  /**
   * @param {Values} values
   * @param {Partial<KeptSheet>} rest
   */
  add(values, rest = {}) {
    const name = new Map(Object.entries(values)).get(this.form.naming) ?? "";
    this.kept.add({ ...blankSheet(), name, values, ...rest });
    this.tell();
    this.show();
  }

  /**
   * Each roll is a new sheet, so that nothing is written over.
   * @param {{table: string, home: string}} request
   */
  rollButton(request) {
    const roll = async () =>
      this.add(rolledValues(this.data.parts, await rollAndLog(session, request), this.form));
    const made = button("roll", () => inTurn(roll));
    made.className = "primary";
    loadOnApproach(made, request);
    return made;
  }

  delete() {
    const gone = this.kept.remove();
    const undo = button("undo", () => this.add(gone.values, gone));
    this.tell(say("filling.deleted", { name: gone.name || say("filling.unnamed") }), " ", undo);
    this.show();
    undo.focus();
  }

  async share() {
    const address = sheetAddress(this.kept.open.values);
    const isCopied = await copyToClipboard(address);
    const link = element("input", { readonly: true, value: address, "aria-label": say("filling.link") });
    link.onfocus = () => link.select();
    this.tell(say(isCopied ? "filling.copied" : "filling.copy_this"), link);
  }

  /** The same link opens the copy that it made before, with whatever has been written since. */
  receive() {
    const values = isHandedOver() && handedValues();
    if (values) {
      const from = valuesPrint(values);
      const known = this.kept.all.find((each) => [each.from, valuesPrint(each.values)].includes(from));
      if (known) this.turnTo(known);
      else this.add(values, { from });
    } else if (values === undefined) {
      this.tell(say("filling.cut_short"));
    }
    this.show();
  }
}

/**
 * @param {string} name
 * @param {() => unknown} onclick
 */
function button(name, onclick) {
  return element("button", { onclick }, say(`filling.${name}`));
}

addEventListener("DOMContentLoaded", () => new SheetPage(JSON.parse(byId("sheet-data").textContent)));
