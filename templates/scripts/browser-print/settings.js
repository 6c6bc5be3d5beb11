// What to print, as the page's address holds it, with a field for each setting.

import { element } from "../core/dom.js";
import { SeededRandom } from "../core/seeded-random.js";
import { say } from "../core/strings.js";
import { findName, foldCase } from "../core/table.js";
import { capitalised } from "../core/roll/words.js";
import { labelled } from "../site/rollers/fields.js";

/** @import { TableData } from "../core/table.js" */

/** Short enough to copy from a printed page. */
export function newSeed() {
  return `${100000n + new SeededRandom().below(900000n)}`;
}

/** Fields are kept from one drawing to the next, so that the focus stays where it is. */
export class Settings {
  /**
   * @param {HTMLElement} place
   * @param {() => void} changed
   */
  constructor(place, changed) {
    this.place = place;
    this.changed = changed;
    /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
    this.controls = new Map();
    /** @type {string[]} What was wrong with the address when it was last read. */
    this.faults = [];
  }

  get address() {
    const pairs = [...new URLSearchParams(location.hash.slice(1))];
    return new URLSearchParams(pairs.map(([name, value]) => [foldCase(name), value]));
  }

  /**
   * @param {string} name
   * @param {string | null} value Null removes it.
   */
  write(name, value) {
    const { address } = this;
    if (value === null) address.delete(name);
    else address.set(name, value);
    history.replaceState(history.state, "", `#${address}`);
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} usual
   */
  text(name, label, usual = "") {
    return (this.field(name, label, "input").value = this.address.get(name) ?? usual);
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {number} usual
   * @param {number} most
   */
  count(name, label, usual, most) {
    const input = Object.assign(this.field(name, label, "input"), { type: "number", min: 1 });
    input.setAttribute("max", `${most}`);
    const value = this.address.get(name) || `${usual}`;
    const used = Math.min(Math.max(Math.round(Number(value)) || usual, 1), most);
    if (used !== Number(value)) this.refuse(label, value, used);
    input.value = `${used}`;
    return used;
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string[][]} options Each a value and its title.
   * @param {string} [usual] If it is not an option, the first is.
   */
  pick(name, label, options, usual) {
    const values = options.map(([value]) => value);
    const given = this.address.get(name);
    const index = findName(given ?? usual, values);
    const [value, title] = options[Math.max(index, 0)];
    if (given && index < 0) this.refuse(label, given, title);
    const select = this.field(name, label, "select");
    if (select.dataset.values !== `${values}`) {
      select.dataset.values = `${values}`;
      select.replaceChildren(...options.map(([value, title]) => new Option(title, value)));
    }
    return (select.value = value);
  }

  /**
   * A field for each choice that these tables have. Gives those that are made.
   * @param {TableData[]} tables
   * @param {Record<string, string>} usual
   * @param {(choice: string) => string} [keyOf] What the address calls a choice.
   */
  choices(tables, usual, keyOf = (choice) => choice) {
    /** @type {Map<string, Set<string>>} */
    const offered = new Map();
    for (const { choice, options = [] } of tables) {
      const name = foldCase(choice ?? "");
      if (name) offered.set(name, new Set([...(offered.get(name) ?? []), ...options]));
    }
    const made = [...offered].map(([name, options]) => {
      const listed = [["", say("printing.unchosen")], ...[...options].map((each) => [each, each])];
      return [name, this.pick(keyOf(name), capitalised(name), listed, usual[name])];
    });
    return /** @type {Record<string, string>} */ (Object.fromEntries(made.filter(([, is]) => is)));
  }

  /**
   * @param {string[]} names
   * @param {boolean} isShown
   */
  show(names, isShown) {
    for (const name of names) {
      this.controls.get(name)?.parentElement?.toggleAttribute("hidden", !isShown);
    }
  }

  /**
   * @param {string} label
   * @param {string} value
   * @param {string | number} used
   */
  refuse(label, value, used) {
    this.faults.push(say("printing.bad_setting", { label, value, used }));
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {"input" | "select"} tag
   */
  field(name, label, tag) {
    const known = this.controls.get(name);
    if (known) return known;
    const control = element(tag, { name, "aria-label": label, autocomplete: "off" });
    control.onchange = () => {
      this.write(name, control.value.trim());
      this.changed();
    };
    this.controls.set(name, control);
    this.place.append(labelled(label, control));
    return control;
  }
}
