// The difference between two states, in words.

import { signed } from "../../core/numbers.js";
import { say } from "../../core/strings.js";
import { tellsLength } from "./packing.js";
import { choicesIn, named } from "./rules.js";
import { valueIn } from "./state.js";
import { levelText, namesOf } from "./wording.js";

/** @import { Counter, Rules } from "./rules.js" */
/** @import { Member, State } from "./state.js" */
/** @import { LogLine } from "./story.js" */

/**
 * @param {Rules} rules
 * @param {State} before
 * @param {State} after
 * @returns {LogLine[]}
 */
export function changeLines(rules, before, after) {
  const titled = rules.counters.filter(({ title }) => title);
  /** @type {LogLine[]} */
  const lines = titled.flatMap((counter) => {
    const told = counterChanges(counter, before, after).map((text) => ({ kind: "change", text }));
    const isTelling = tellsLength(rules, before, counter.name);
    return isTelling ? withoutCount(told, counter, before, after) : told;
  });
  for (const { name, title } of [...rules.readings, ...choicesIn(rules, "route", "setup")]) {
    const [old, value] = [before, after].map((state) => optionTitle(rules, state, name));
    if (old === value) continue;
    const text = say("journey.now", { title, value });
    lines.push({ kind: "change", text, secret: rules.travel?.tellsLength(name) });
  }
  return [...lines, ...(rules.travel?.lengthLines(before, after) ?? [])];
}

/**
 * The players are told how much was used or gained, or else the Warden's new number; never both.
 * @param {LogLine[]} lines
 * @param {Counter} counter The supplies, packed for the forecast.
 * @param {State} before
 * @param {State} after
 * @returns {LogLine[]}
 */
function withoutCount(lines, { name, title, personal }, before, after) {
  if (personal && after.packed) return lines;
  const counts = (personal ? after.party : [after]).map(({ values }) => values[name]);
  const instead = after.packed
    ? `${title} ${signed(Number(counts[0]) - Number(before.values[name]))}`
    : say("journey.now", { title, value: counts.join(", ") });
  return lines.map((line, index) => ({ ...line, secret: true, instead: index ? "" : instead }));
}

/**
 * A choice's option, or a reading's result.
 * @param {Rules} rules
 * @param {State} state
 * @param {string} name
 */
function optionTitle(rules, state, name) {
  const value = valueIn(rules, state, name, state.party[0]);
  return named(rules.choice.get(name)?.options ?? [], value)?.title ?? `${value}`;
}

/**
 * Characters to whom the same happened share a line.
 * @param {Counter} counter
 * @param {State} before
 * @param {State} after
 */
function counterChanges(counter, before, after) {
  const { name, title, personal, most, full, levels } = counter;
  const words = (/** @type {number} */ by, /** @type {number} */ count) => {
    if (levels.length) return say("journey.now", { title, value: levelText(counter, count) });
    if (counter.isClock) return say("journey.clock_now", { title, count, most });
    if (most === 1) return say(by > 0 ? "journey.mark_on" : "journey.mark_off", { title });
    const change = `${title} ${signed(by)}`;
    return personal ? change : say("journey.leaving", { change, count });
  };
  if (!personal) {
    const count = Number(after.values[name]);
    const by = count - Number(before.values[name]);
    if (!by) return [];
    const change = words(by, count);
    return full && count === most ? [change, full] : [change];
  }
  /** @type {Map<string, Member[]>} */
  const groups = new Map();
  for (const member of after.party) {
    const count = member.values[name];
    const by = count - (before.party.find(({ id }) => id === member.id) ?? member).values[name];
    const texts = by ? [words(by, count), count === most ? full : ""] : [];
    for (const text of texts.filter(Boolean))
      groups.set(text, [...(groups.get(text) ?? []), member]);
  }
  return [...groups].map(([change, who]) =>
    say("journey.change_for", { change, who: namesOf(after, who) }),
  );
}

/**
 * Also what only the Warden changes: the name, the party, the streaks and the route.
 * @param {Rules} rules
 * @param {State} before
 * @param {State} after
 * @returns {LogLine[]}
 */
export function editLines(rules, before, after) {
  const counts = (/** @type {State} */ { streaks }, /** @type {boolean} */ ofFlowers) =>
    Object.entries(streaks)
      .filter(([table, count]) => count && Boolean(rules.table.get(table)?.flower) === ofFlowers)
      .map(([, count]) => count)
      .join(", ");
  /** @type {[string, (state: State) => unknown][]} */
  const facts = [
    ["journey.name", (state) => state.name],
    ["journey.party", (state) => state.party.map(({ name }) => name).join(", ")],
    ["journey.streak", (state) => counts(state, false) || 0],
    ["flower.position", (state) => counts(state, true)],
  ];
  const lines = facts
    .filter(([, fact]) => fact(before) !== fact(after))
    .map(([key, fact]) => say("journey.now", { title: say(key), value: fact(after) }))
    .map((text) => ({ kind: "change", text }));
  const route = rules.travel?.routeLines(before, after) ?? [];
  return [...lines, ...route, ...changeLines(rules, before, after)];
}
