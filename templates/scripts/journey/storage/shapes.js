// Checks that each part of what was stored or imported has the type that the scripts expect.

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {Check} */
const number = Number.isFinite;
/** @type {Check} */
const count = (value) => Number.isInteger(value) && value >= 0;
/** @type {Check} */
const size = (value) => number(value) && value >= 0;
/** @type {Check} */
const object = (value) => !Array.isArray(value) && value instanceof Object;
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || value === null || check(value);
/** @type {(check: Check, least?: number) => Check} */
const list =
  (check, least = 0) =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.every(check);
/** @type {(check: Check) => Check} */
const record = (check) => (value) => object(value) && Object.values(value).every(check);
/** @type {(needed: Record<string, Check>, others?: Record<string, Check>) => Check} */
const shape = (needed, others = {}) => {
  const checks = [
    ...Object.entries(needed),
    ...Object.entries(others).map(([key, check]) => /** @type {const} */ ([key, optional(check)])),
  ];
  return (value) => object(value) && checks.every(([key, check]) => check(value[key]));
};

const route = list(record(text));
export const isState = shape(
  {
    ...{ day: count, watch: count, dawn: flag, route, leg: count, length: size, progress: size },
    values: record((value) => text(value) || number(value)),
    party: list(shape({ name: text, values: record(number) }, { id: text }), 1),
    ...{ today: record(text), streaks: record(count) },
    ...{ foretold: record(number), drawn: record(list(count)) },
  },
  {
    ...{ name: text, turn: count, minutes: size, shifts: record(number), packed: flag },
    ...{ offers: list(text), found: list(text) },
    explored: record(shape({ home: text, at: text, visited: list(text), found: list(text) })),
  },
);
const entry = shape(
  { name: text, line: text, url: text, anchor: text, file: text },
  { track: list(text) },
);
const met = shape({ id: text, name: text, entries: list(shape({ entry, count })) });
const line = shape(
  { kind: text },
  {
    ...{ label: text, dice: text, result: text, text, instead: text, secret: flag, typed: count },
    depth: (depth) => count(depth) && depth < 10,
    met,
  },
);
const edit = shape(
  {},
  {
    ...{ name: text, reveal: text, room: text, party: list(shape({ id: text, name: text }), 1) },
    ...{ sets: record(record(number)), adds: record(record(number)) },
    ...{ values: record(text), streaks: record(count) },
    way: shape({ leg: count, route }, { delay: number }),
  },
);
const deed = { action: text, task: text };
const move = shape(
  { deeds: list(shape(deed)), choices: record(text) },
  {
    ...{ edit, note: line, rest: flag, away: flag, goal: text, title: text },
    free: shape({ action: text, member: count }),
    offer: shape({ key: text, answer: count }),
  },
);
const answer = optional(Number.isInteger);
const given = list((pair) => Array.isArray(pair) && text(pair[0]) && answer(pair[1]));
const attempt = shape(
  { move, seed: text, typed: flag, answers: list(answer) },
  { earlier: given, left: count, joined: flag },
);
const habits = record(list(shape(deed, { who: text })));
const told = { kind: text, title: text, lines: list(line) };
const entries = list(shape({ ...told, day: count, back: object }, { attempt, note: text }));

export const isEpisode = shape(
  {
    ...{ rules: text, state: isState, log: entries, habits },
    undone: list(shape({ entries, state: isState }, { attempt })),
  },
  { attempt, again: list(shape({ title: text, when: number, attempt }, { note: text })) },
);
export const isCampaign = shape(
  {
    ...{ id: text, stamp: text, name: text, typed: flag },
    ...{ past: list(text), open: isEpisode, ahead: list(isEpisode) },
    places: record(shape({ day: count, title: text, text })),
  },
  { hidden: flag },
);
export const isClosedEpisode = shape({ id: text, name: text, packed: text });

/** @type {Check} */
const onRoute = (state) => isState(state) && state.route.length > 0;
const wholeEntries = list(shape({ ...told, before: onRoute }));
export const isReleasedJourney = shape(
  {
    ...{ id: text, stamp: text, name: text, hidden: flag, typed: flag },
    ...{ state: onRoute, log: wholeEntries, habits },
  },
  { attempt, undone: list(shape({ entries: wholeEntries, state: onRoute }, { attempt })) },
);
