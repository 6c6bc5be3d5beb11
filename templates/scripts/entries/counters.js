// The counters of one encounter, for the tray and for a journey's log.

import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import {
  keepEncounter,
  keptEncounters,
  MOST_COUNTERS,
  newCounter,
  withCounters,
  withoutLastChange,
} from "./encounters.js";
import { shortFormView } from "./short-form.js";

/** @import { Encounter, Group } from "../backup/things/encounters.js" */

const LARGEST = 99_999;

export class CountersView {
  /**
   * @param {Encounter} encounter It is stored when it is first changed, if not before.
   * @param {...HTMLElement} tools They stand beside Undo.
   */
  constructor(encounter, ...tools) {
    this.first = encounter;
    const name = say("entry.undo_named", encounter);
    const onclick = () => this.change(withoutLastChange(this.encounter));
    const attributes = { class: "quiet", "aria-label": name, onclick };
    this.undo = element("button", attributes, say("entry.undo"));
    this.tools = element("div", { class: "encounter-tools" }, this.undo, ...tools);
    this.rows = encounter.groups.map((_, index) => {
      const { entry } = encounter.groups[index];
      const add = () => this.changeGroup(index, (all) => [...all, newCounter(entry)]);
      const named = { "aria-label": say("entry.add_named", entry), onclick: add };
      const button = element("button", { class: "quiet", ...named }, say("entry.add"));
      return element("div", { class: "hit-counters" }, button);
    });
    const groups = encounter.groups.map(({ entry }, index) =>
      element("div", { class: "encounter-group" }, shortFormView(entry), this.rows[index]),
    );
    this.element = element("div", { class: "encounter-groups" }, ...groups);
    this.refresh();
  }

  get encounter() {
    return keptEncounters().find(({ id }) => id === this.first.id) ?? this.first;
  }

  /** The controls stay in place, so that a press is never lost while a field is being left. */
  refresh() {
    const { groups, earlier } = this.encounter;
    this.undo.ariaDisabled = `${!earlier.length}`;
    for (const [index, row] of this.rows.entries()) {
      const { counters } = groups[index];
      const shown = findAll(".hit-counter", row);
      for (const extra of shown.slice(counters.length)) extra.remove();
      const add = /** @type {HTMLElement} */ (row.lastElementChild);
      add.hidden = counters.length >= MOST_COUNTERS;
      for (const [at, [now, start]] of counters.entries()) {
        const counter = shown[at] ?? row.insertBefore(this.counter(index, at), add);
        counter.classList.toggle("is-out", now === 0);
        const input = /** @type {HTMLInputElement} */ (counter.querySelector("input"));
        input.value = `${now}`;
        input.classList.toggle("is-wide", input.value.length > 2);
        findAll("small", counter)[0].textContent = `/${start}`;
      }
    }
  }

  /**
   * @param {number} group
   * @param {number} at
   */
  counter(group, at) {
    const { name, track } = this.first.groups[group].entry;
    const label = say("entry.counter", { name, number: at + 1, label: track?.[0] });
    const set = (/** @type {(now: number) => number} */ next) =>
      this.changeGroup(group, (all) => {
        const [now, start] = all[at];
        return all.with(at, [Math.max(0, Math.min(LARGEST, Math.round(next(now)))), start]);
      });
    const input = element("input", {
      type: "number",
      "aria-label": label,
      autocomplete: "off",
      onfocus: () => input.select(),
      // A typed -3 is taken off what is left.
      onchange: () => {
        const typed = input.valueAsNumber;
        if (Number.isNaN(typed)) this.refresh();
        else set((now) => (typed < 0 ? now + typed : typed));
      },
    });
    const step = (/** @type {string} */ way, /** @type {number} */ by) => {
      const named = say(`entry.${way}`, { name: label });
      const onclick = () => set((now) => now + by);
      return element("button", { "aria-label": named, onclick }, by < 0 ? "−" : "+");
    };
    const value = element("label", {}, input, element("small"));
    return element("span", { class: "hit-counter" }, step("less", -1), value, step("more", 1));
  }

  /**
   * @param {number} index
   * @param {(counters: Group["counters"]) => Group["counters"]} next
   */
  changeGroup(index, next) {
    const group = this.encounter.groups[index];
    const counters = next(group.counters);
    if (`${counters}` === `${group.counters}`) this.refresh();
    else this.change(withCounters(this.encounter, group, counters));
  }

  /** @param {Encounter} encounter */
  change(encounter) {
    keepEncounter(encounter);
    this.refresh();
  }
}
