// Writes a plan, a party or a journey under way on a sheet's first page.

import { copyOf } from "../common/elements.js";
import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { tellsLength } from "../journey/engine/packing.js";
import { choicesIn, named } from "../journey/engine/rules.js";
import { holds } from "../journey/engine/state.js";
import { levelText, sayCount, timeText } from "../journey/engine/wording.js";
import { crawlOf } from "../journey/route/crawls.js";
import { factorsOn, hasArrived, legLength } from "../journey/route/legs.js";
import { progressText } from "../journey/route/wording.js";
import { hexesVisited, routeNames } from "../map/position.js";
import { writeIn } from "./parts.js";

/** @import { Choice, Rules } from "../journey/engine/rules.js" */
/** @import { Member, State } from "../journey/engine/state.js" */
/** @import { LogLine } from "../journey/engine/story.js" */
/** @import { OpenJourney } from "./request.js" */

export class Filling {
  /**
   * @param {Element} page
   * @param {Rules} rules
   */
  constructor(page, rules) {
    this.page = page;
    this.rules = rules;
    this.facts = element("div");
    page.querySelector(".blanks")?.after(this.facts);
  }

  /** @param {string} title */
  field(title) {
    return findAll("input", this.page).find((input) => input.title === title);
  }

  /**
   * @param {string} label
   * @param {string[]} facts
   */
  addLine(label, facts) {
    const line = element("p", { class: "facts" }, element("b", {}, label), " ", facts.join(" · "));
    if (facts.length) this.facts.append(line);
  }

  /**
   * @param {string[]} names
   * @param {string[]} tracks The titles of the columns after the name.
   * @param {OpenJourney} [journey] For a party that is under way.
   */
  party(names, tracks, journey) {
    const [sample] = findAll(".characters tbody", this.page);
    for (const [index, name] of names.entries()) {
      const row = copyOf(/** @type {HTMLElement} */ (sample.firstElementChild));
      const member = journey?.state.party[index];
      const has = member ? this.counts(journey, member).join(", ") : "";
      writeIn(findAll(".name input", row)[0], name, has && element("small", {}, ` ${has}`));
      for (const [column, title] of member ? tracks.entries() : []) {
        // Other tracks are crossed off, or have labels, so a number of ticks would mislead.
        const counter = this.rules.counters.find((each) => each.personal && each.title === title);
        if (!counter || counter.start || counter.name === this.rules.forecast.supply) continue;
        const boxes = findAll("input:not([data-label])", row.children[column + 1]);
        tick(boxes.slice(0, Math.max(member?.values[counter.name] ?? 0, 0)));
      }
      sample.append(row);
    }
    sample.firstElementChild?.remove();
  }

  /** @param {State} state */
  conditions(state) {
    const season = named(this.rules.choice.get("season")?.options ?? [], state.values.season);
    writeIn(this.field(say("sheet.season")), season?.title ?? "");
    const setup = choicesIn(this.rules, "setup").filter((each) => each.name !== "season");
    this.addLine(say("journey.conditions"), optionTitles(setup, state.values));
  }

  /**
   * The worksheet and the progress track are those of the leg that is next.
   * @param {State} state
   */
  route(state) {
    const { rules } = this;
    const [{ legsAreAreas }, hexes] = [crawlOf(rules), routeNames(state.route)];
    writeIn(this.field(say("sheet.from")), hexes[0] ?? "");
    writeIn(this.field(say("sheet.to")), hexes.at(-1) ?? "");
    const legs = state.route.map((leg, index) => {
      const text = optionTitles(choicesIn(rules, "route"), leg).join(", ");
      if (legsAreAreas) return `${hexes[index + 1] ?? index + 1 + "."}\xa0${text}`;
      const length = index === state.leg ? state.length : legLength(rules, state, index);
      return `${text} (${length}\xa0${sayCount("journey.watches", length)})`;
    });
    if (legsAreAreas || legs.length === 1) this.addLine(say("printing.route"), legs);
    else
      legs.forEach((leg, n) =>
        this.addLine(say("journey.pointcrawl_leg", { number: n + 1 }), [leg]),
      );
    if (hasArrived(state)) return;
    const factors = factorsOn(rules, state, state.leg);
    tick(factors.map(({ choice, option }) => this.field(`${choice.title}: ${option.title} 1`)));
    writeIn(this.field(say("sheet.total")), `${state.length}`);
    findAll(".progress input", this.page)[Math.ceil(state.length) - 1]?.classList.add("ringed");
  }

  /** @param {OpenJourney} journey */
  standing(journey) {
    const { name, state, hidden } = journey;
    const { rules } = this;
    writeIn(this.field(say("sheet.party")), name);
    const readings = rules.readings.filter(({ name }) => state.values[name]);
    const visited = routeNames(state.route).slice(0, hexesVisited(state).length);
    const where = crawlOf(rules).legsAreAreas ? "printing.in_hex" : "printing.last_at";
    this.addLine(say("printing.now"), [
      timeText(rules, state),
      ...visited.slice(-1).map((number) => say(where, { number })),
      progressText(rules, state, hidden),
      ...readings.map(({ name, title }) => `${title}: ${state.values[name]}`),
      ...this.counts(journey),
    ]);
    if (hidden) this.addLine(say("printing.way_come"), visited);
    tick(findAll(".progress input", this.page).slice(0, Math.floor(state.progress)));
  }

  /**
   * What a character has or, without one, the party.
   * @param {OpenJourney} journey
   * @param {Member} [member]
   */
  counts({ state, hidden }, member) {
    return this.rules.counters.flatMap((counter) => {
      const { name, title, personal, section, shown } = counter;
      if (!title || personal !== !!member) return [];
      if (!holds(this.rules, state, shown, member ?? state.party[0])) return [];
      if (hidden && tellsLength(this.rules, state, name)) return [];
      const value = Number((member ?? state).values[name]);
      const isTick = counter.most === 1 && !counter.levels.length;
      if (section !== "counters" && (isTick || !value)) return value ? [title] : [];
      return [`${title}\xa0${levelText(counter, value)}`];
    });
  }
}

/**
 * The log, a paragraph for each step.
 * @param {OpenJourney} journey
 */
export function storySoFar({ log }) {
  return log.map(({ title, lines, note }) => {
    const told = [...lines, ...(note ? [{ kind: "note", text: note }] : [])].map(
      (/** @type {LogLine} */ { label, result, text }) =>
        [label && `${label}:`, result, text].filter(Boolean),
    );
    const text = told.map((words) => words.join(" ")).join(" · ");
    return element("p", { class: "so-far" }, element("b", {}, title), " ", text);
  });
}

/**
 * A choice of yes or no goes by its own title, and only if it is yes.
 * @param {Choice[]} choices
 * @param {State["values"]} values
 */
function optionTitles(choices, values) {
  return choices.flatMap(({ name, title, options }) => {
    const option = named(options, values[name]);
    if (!option || option.name === "no") return [];
    return [option.name === "yes" ? title : option.title];
  });
}

/** @param {(Element | undefined)[]} boxes */
function tick(boxes) {
  for (const box of boxes) box?.setAttribute("checked", "");
}
