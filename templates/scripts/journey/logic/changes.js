// The difference between two states, in words.

import { signed } from "../../core/numbers.js";
import { say } from "../../core/strings.js";
import { choicesIn, named } from "./rules.js";
import { valueIn } from "./state.js";
import { namesOf, progressText } from "./wording.js";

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
  const texts = [
    ...titled.flatMap((counter) => counterChanges(counter, before, after)),
    ...[...rules.readings, ...choicesIn(rules, "route", "setup")].flatMap((each) => {
      const [old, now] = [before, after].map((state) => optionTitle(rules, state, each.name));
      return old === now ? [] : [say("journey.now", { title: each.title, value: now })];
    }),
  ];
  /** @type {LogLine[]} */
  const lines = texts.map((text) => ({ kind: "change", text }));
  const by = after.leg === before.leg && before.length ? after.length - before.length : 0;
  if (by) {
    const text = say("journey.length_change", { by: signed(by), length: after.length });
    lines.push({ kind: "change", text, secret: true });
  }
  return lines;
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
function counterChanges({ name, title, personal, most, full }, before, after) {
  const words = (/** @type {number} */ by) => {
    if (most !== 1) return `${title} ${signed(by)}`;
    return say(by > 0 ? "journey.mark_on" : "journey.mark_off", { title });
  };
  if (!personal) {
    const count = Number(after.values[name]);
    const by = count - Number(before.values[name]);
    if (!by) return [];
    const change = most === 1 ? words(by) : say("journey.leaving", { change: words(by), count });
    return full && count === most ? [change, full] : [change];
  }
  /** @type {Map<string, Member[]>} */
  const groups = new Map();
  const isSameParty = before.party.length === after.party.length;
  for (const [index, member] of after.party.entries()) {
    const old = isSameParty ? before.party[index] : named(before.party, member.name);
    const by = member.values[name] - (old ?? member).values[name];
    const texts = by ? [words(by), member.values[name] === most ? full : ""] : [];
    for (const text of texts.filter(Boolean))
      groups.set(text, [...(groups.get(text) ?? []), member]);
  }
  return [...groups].map(([change, who]) =>
    say("journey.change_for", { change, who: namesOf(after, who) }),
  );
}

/**
 * Also what no step can change: the time, the party, the place and the streaks.
 * @param {Rules} rules
 * @param {State} before
 * @param {State} after
 * @returns {LogLine[]}
 */
export function correctionLines(rules, before, after) {
  /** @type {[string, (state: State) => unknown][]} */
  const views = [
    [say("journey.time"), (state) => timeText(rules, state)],
    [say("journey.party"), (state) => state.party.map(({ name }) => name).join(", ")],
    [say("journey.progress"), (state) => progressText(rules, state, true)],
    [
      say("journey.streak"),
      (state) => Object.values(state.streaks).filter(Boolean).join(", ") || 0,
    ],
  ];
  /** @type {LogLine[]} */
  const lines = views
    .filter(([, view]) => view(before) !== view(after))
    .map(([title, view]) => ({
      kind: "change",
      text: say("journey.now", { title, value: view(after) }),
    }));
  if (JSON.stringify(before.route) !== JSON.stringify(after.route)) {
    lines.push({ kind: "change", text: say("journey.route_changed") });
  }
  return [...lines, ...changeLines(rules, before, after)];
}

/**
 * @param {Rules} rules
 * @param {State} state
 */
export function timeText(rules, { day, watch, dawn }) {
  return say("journey.when", {
    day,
    watch: dawn ? say("journey.dawn") : rules.watches[watch].title,
  });
}
