// Random play against a model that keeps only the dice, and works out everything else afresh.

import assert from "node:assert/strict";
import { test } from "node:test";

import { parseDice } from "../../templates/scripts/core/dice.js";
import { addTables } from "../../templates/scripts/core/loaded-tables.js";
import { resultText, rollsIn } from "../../templates/scripts/core/roll/result.js";
import { SeededRandom } from "../../templates/scripts/core/seeded-random.js";
import { emptyLog, rerollPart, undoChange } from "../../templates/scripts/log/corrections.js";
import {
  loadSession,
  saveSession,
  session,
} from "../../templates/scripts/site/session/stored-session.js";
import { freshState, resetTable, rollAndLog } from "../../templates/scripts/site/session/state.js";

const storage = new Map();
globalThis.localStorage = {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
};

const on = (table) => ({ kind: "table", table, text: table });
const spread = (dice, spans, name = "") => ({ name, title: name, dice: parseDice(dice), spans });
const evenly = (count) => Array.from({ length: count }, (_, row) => [row + 1, row + 1, row]);
function table(id, rows, more = {}) {
  const spreads = [spread(`d${rows.length}`, evenly(rows.length))];
  return { id, title: id, columns: [], read: "across", spreads, rows, ...more };
}

// prettier-ignore
addTables([
  table("sky", [["Storm"], ["Storm"], ["Sun"]], { streak: { result: "Storm", times: 2, becomes: "Flood" } }),
  table("news", [..."ABCDEF"].map((letter) => [letter]), { unique: true }),
  table("risk", [["Bad", "bad"], ["Good", "good"]], {
    columns: ["Loud", "Soft"],
    modifier: [-2, 0],
    spreads: [spread("d4", [[-1, 1, 0], [2, 4, 1]]), spread("d4", [[-1, 3, 0], [4, 4, 1]], "night")],
  }),
  table("day", [[[on("sky"), on("risk")]], [[on("news"), on("sky")]], [[on("risk")]]]),
  table("hoard", [[Array(12).fill(on("risk"))]]),
  table("bundle", [[Array(45).fill(on("risk"))]]),
  table("runaway", [[[on("news"), on("runaway")]]]),
]);

function begin(seed) {
  storage.clear();
  Object.assign(session, freshState(), { seed, random: new SeededRandom(seed) });
}

function reload() {
  saveSession();
  Object.assign(session, freshState());
  loadSession();
}

const diceOf = (entry) => rollsIn(entry).map(({ request, row }) => ({ table: request.table, row }));

/** Events are rolls, which may be cleared from view, and resets. */
function replay(events) {
  const expected = { skies: [], run: 0, drawn: [] };
  for (const { reset, rolls = [], isCleared } of events) {
    if (reset === "sky") expected.run = 0;
    if (reset === "news") expected.drawn = [];
    for (const { table, row } of rolls) {
      if (table === "news" && row !== undefined) expected.drawn.push(row);
      if (table !== "sky") continue;
      expected.run = row < 2 ? expected.run + 1 : 0;
      if (!isCleared) expected.skies.push(["Sun", "Storm"][expected.run] ?? "Flood");
    }
  }
  return { ...expected, drawn: expected.drawn.sort() };
}

function shown() {
  const skies = session.log.flatMap(rollsIn).filter(({ request }) => request.table === "sky");
  return {
    skies: skies.map(resultText),
    run: session.memory.runs.get("sky") ?? 0,
    drawn: [...(session.memory.drawn.get("news\n") ?? [])].sort(),
  };
}

function assertFollows({ column, variant, modifier = 0 }, result) {
  for (const roll of rollsIn(result).filter(({ request }) => request.table === "risk")) {
    const word = roll.faces[0] + modifier > (variant ? 3 : 1) ? "Good" : "Bad";
    const cells = { Loud: word, Soft: word.toLowerCase() };
    assert.equal(resultText(roll), cells[column] ?? `${cells.Loud} — ${cells.Soft}`);
  }
}

test("any run of rolls, picks, corrections and reloads agrees with the model", async () => {
  for (let seed = 0; seed < 40; seed++) {
    begin(`${seed}`);
    const random = new SeededRandom(`play ${seed}`);
    const oneOf = (options) => options[random.face(options.length)];
    const [past, picks] = [[], {}];
    let events = [];
    const texts = () => session.log.map(resultText);
    const change = async (action) => {
      const [before, steps] = [
        { events: structuredClone(events), texts: texts() },
        session.steps.length,
      ];
      await action();
      if (session.steps.length > steps) past.push(before);
    };
    const roll = () =>
      change(async () => {
        const result = await rollAndLog(session, {
          table: oneOf(["sky", "news", "risk", "day", "day"]),
        });
        assertFollows(picks, result);
        events.push({ rolls: diceOf(result) });
      });
    const reroll = () =>
      change(async () => {
        const entry = oneOf([undefined, ...session.log]);
        if (!entry) return;
        await rerollPart(session, entry, oneOf(rollsIn(entry)));
        const logged = events.filter(({ rolls, isCleared }) => rolls && !isCleared);
        logged[session.log.indexOf(entry)].rolls = diceOf(entry);
      });
    const reset = () =>
      change(() => {
        events.push({ reset: oneOf(["sky", "news"]) });
        return resetTable(session, events.at(-1).reset);
      });
    const clear = () =>
      change(() => {
        for (const event of events) event.isCleared = true;
        return emptyLog(session);
      });
    const pick = () => {
      const [key, values] = oneOf([
        ["column", ["", "Loud", "Soft"]],
        ["variant", ["", "night"]],
        ["modifier", [0, -1, -2]],
      ]);
      picks[key] = oneOf(values);
      session.picks = { risk: { ...picks } };
    };
    const undo = () => {
      const before = past.pop();
      assert.equal(Boolean(undoChange(session)), Boolean(before));
      if (before) assert.deepEqual(texts(), before.texts);
      events = before?.events ?? events;
    };
    const actions = [
      roll,
      roll,
      roll,
      roll,
      reroll,
      reroll,
      reroll,
      reset,
      pick,
      undo,
      undo,
      reload,
    ];
    for (let turn = 0; turn < 80; turn++) {
      const action = random.face(30) ? oneOf(actions) : clear;
      await action();
      assert.deepEqual(shown(), replay(events), `seed ${seed}, turn ${turn}: ${action.name}`);
    }
  }
});

for (const id of ["hoard", "bundle"]) {
  test(`the last 200 rolls on ${id} are stored, and Undo brings back the one before`, async () => {
    begin("fen");
    session.log = Array(199).fill(await rollAndLog(session, { table: id }));
    await rollAndLog(session, { table: id });
    const before = JSON.stringify(session.log);
    await rollAndLog(session, { table: id });
    reload();
    assert.equal(session.log.length, 200);
    assert.ok(rollsIn(session.log.at(-1)).length > 1);
    assert.ok([...storage.values()].join().length < 2_000_000);
    undoChange(session);
    assert.equal(JSON.stringify(session.log), before);
  });
}

test("a roll that is refused draws nothing", async () => {
  begin("fen");
  await assert.rejects(rollAndLog(session, { table: "runaway" }));
  assert.deepEqual([shown().drawn, session.log, session.steps], [[], [], []]);
});

test("picks that a table no longer offers are passed over", async () => {
  begin("fen");
  session.picks = { risk: { column: "Gone", variant: "gone", modifier: 5 } };
  assertFollows({}, await rollAndLog(session, { table: "hoard" }));
});

test("a roll from before a reset in the first release stays out of the streak", async () => {
  begin("fen");
  await rollAndLog(session, { table: "sky" });
  Object.assign(session, { steps: [], memory: freshState().memory });
  session.log[0].run = undefined;
  for (let count = 0; count < 10; count++) {
    await rerollPart(session, session.log[0], session.log[0]);
    assert.equal(shown().run, 0);
  }
});
