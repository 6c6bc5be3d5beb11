// My tables: a house table is read, checked and stored as it is typed.

import { HOUSE } from "../../backup/things/house-tables.js";
import { byId } from "../../common/elements.js";
import { downloadFile } from "../../common/hand-over.js";
import { freshId } from "../../common/ids.js";
import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { readHouseTable } from "../../house-tables/rows.js";
import { houseTitle, makeRollable } from "../../house-tables/stored.js";
import { houseFigure } from "../figures.js";
import { savedTables } from "../saved.js";
import { fileName, houseTableYaml } from "../yaml.js";
import { tell } from "./message.js";
import { showWithRollers } from "./play-view.js";

/** @import { HouseTable } from "../../backup/things/house-tables.js" */

const MOST_PROBLEMS = 6;

export class TablesView {
  /**
   * @param {() => void} changed
   * @param {(name: string) => void} pin
   */
  constructor(changed, pin) {
    this.changed = changed;
    this.id = savedTables.all().at(-1)?.id ?? freshId();
    const form = /** @type {HTMLFormElement} */ (byId("house-form"));
    const field = (/** @type {string} */ name) =>
      /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    this.fields = {
      title: field("name"),
      dice: field("dice"),
      text: field("text"),
      plain: field("plain"),
    };
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", () => {
      const { title, dice, text, plain } = this.fields;
      savedTables.put({
        id: this.id,
        title: title.value,
        dice: dice.value,
        text: text.value,
        plain: plain.checked,
      });
      changed();
    });
    byId("house-new").onclick = () => this.open(freshId());
    byId("house-pin").onclick = () => pin(HOUSE + this.id);
    byId("house-save").onclick = () => {
      downloadFile(`${fileName(houseTitle(this.table()))}.yaml`, houseTableYaml(this.table()));
      tell(say("house.saved"));
    };
    byId("house-delete").onclick = () => this.delete(this.table());
  }

  /** @returns {HouseTable} */
  table() {
    return savedTables.get(this.id) ?? { id: this.id, title: "", dice: "", text: "" };
  }

  /** @param {string} id */
  open(id) {
    this.id = id;
    this.changed();
    this.fields.title.focus();
  }

  /** @param {HouseTable} table */
  delete(table) {
    savedTables.remove(table.id);
    this.open(savedTables.all().at(-1)?.id ?? freshId());
    const undo = () => {
      savedTables.put(table);
      this.open(table.id);
    };
    tell(say("mine.removed", { name: houseTitle(table) }), [say("mine.undo"), undo]);
  }

  show() {
    const table = this.table();
    for (const key of /** @type {const} */ (["title", "dice", "text"]))
      if (this.fields[key].value !== table[key]) this.fields[key].value = table[key];
    this.fields.plain.checked = Boolean(table.plain);
    const { dice, problems } = readHouseTable(table);
    this.fields.dice.placeholder = dice?.text ?? "";
    const more = problems.splice(MOST_PROBLEMS).length;
    if (more) problems.push(say("house.more", { count: more }));
    const lines = problems.map((text) => element("p", { class: "mine-warning" }, text));
    const sound = element("p", {}, dice && say("house.sound", { dice: dice.text }));
    byId("house-problems").replaceChildren(...(lines.length ? lines : [sound]));
    for (const id of ["house-pin", "house-save"]) byId(id).toggleAttribute("disabled", !dice);
    byId("house-delete").hidden = !savedTables.get(this.id);

    const items = savedTables.all().map((each) => {
      const attributes = {
        class: "quiet choice",
        "aria-current": each.id === this.id,
        onclick: () => this.open(each.id),
      };
      return element("li", {}, element("button", attributes, houseTitle(each)));
    });
    byId("house-list").replaceChildren(...items);
    makeRollable(table);
    showWithRollers(byId("house-table"), dice ? [houseFigure(table)] : []);
  }
}
