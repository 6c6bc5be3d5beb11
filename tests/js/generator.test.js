// Random play on a generator's card, with a deck, a unique table, a streak, a choice and picks.

import assert from "node:assert/strict";
import { test } from "node:test";

import { parseDice } from "../../templates/scripts/core/dice.js";
import { addTables, TABLES } from "../../templates/scripts/core/loaded-tables.js";
import { rollsIn } from "../../templates/scripts/core/roll/result.js";
import { SeededRandom } from "../../templates/scripts/core/seeded-random.js";
import { resultAt, resultHash } from "../../templates/scripts/generator/address.js";
import { rerollField, rollUnlocked } from "../../templates/scripts/generator/rolls.js";
import { rerollPart, undoChange } from "../../templates/scripts/log/corrections.js";
import { optionFor, withOption } from "../../templates/scripts/site/session/choices.js";
import { freshState, resetTable, rollAndLog } from "../../templates/scripts/site/session/state.js";
import {
  loadSession,
  saveSession,
  session,
} from "../../templates/scripts/site/session/stored-session.js";

const storage = new Map();
globalThis.localStorage = {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
};

const NAMES = [..."ABCDEFGHI"];
const spread = (dice, rows, name = "") => ({
  name,
  title: name,
  dice: parseDice(dice),
  spans: rows.map((row, index) => [index + 1, index + 1, row]),
});
function table(id, cells, more = {}) {
  const spreads = [spread(`d${cells.length}`, [...cells.keys()])];
  const rows = cells.map((each) => [each].flat());
  return { id, title: id, anchor: id, columns: [], read: "across", spreads, rows, ...more };
}
const deck = table("deck", NAMES);
deck.spreads[0].dice.cards = NAMES;
const FIELDS = ["news", "deck", "sky", "place", "risk", "sky", "news", "deck"];
const labels = FIELDS.map((id, index) => id + index);
const LANDS = ["Fen", "Hill"];

// prettier-ignore
addTables([
  deck,
  table("news", NAMES, { unique: true }),
  table("sky", ["Storm", "Storm", "Sun"], { streak: { result: "Storm", times: 2, becomes: "Flood" } }),
  table("place", [["Fen 1", "Hill 1"], ["Fen 2", "Hill 2"]], { read: "pick", choice: "land", columns: LANDS, options: LANDS }),
  table("risk", ["day", "night"], { spreads: [spread("d2", [0, 0]), spread("d2", [1, 1], "night")] }),
  { ...table("card", [""]), spreads: [], columns: labels, fields: labels.map((label) => [label, false]),
    rows: [FIELDS.map((id) => [{ kind: "table", table: id, text: id }])] },
]);

const asked = { table: "card" };
const texts = (result) => result.fields.map(({ text }) => text);
const settingsIn = (result) => [texts(result)[3].split(" ")[0], texts(result)[4]];

/** What is out of a pile is what the log has drawn since its last reset, with nothing twice. */
function assertDrawsAddUp(id) {
  const start = session.log.findLastIndex(({ resets }) => resets?.includes(id)) + 1;
  const rolls = session.log.slice(start).flatMap(rollsIn);
  const held = rolls.filter(({ request, pile }) => request.table === id && pile);
  const drawn = [...(session.memory.drawn.get(`${id}\n`) ?? [])];
  assert.deepEqual(held.map(({ card, total, row }) => (card ? total : row)).sort(), drawn.sort());
  for (const { request, row, pile, copied } of rolls) {
    if (request.table === id && row !== undefined) assert.ok(pile || copied);
  }
}

test("no run of locks, rerolls, links, picks and reloads changes a field that was to stay", async () => {
  for (let seed = 0; seed < 40; seed++) {
    storage.clear();
    Object.assign(session, freshState(), { seed: `${seed}`, random: new SeededRandom(`${seed}`) });
    const random = new SeededRandom(`play ${seed}`);
    const oneOf = (options) => options[random.face(options.length)];
    const onControls = () => [
      optionFor(session.choices, TABLES.get("place")) ?? "Fen",
      session.picks.risk?.variant || "day",
    ];
    const cards = () => session.log.filter(({ fields }) => fields);
    /** The result on the card, and what its unlocked fields were rolled with. */
    let shown;
    const show = (result) => (shown = result);
    const assertKept = (result, isKept) => {
      const kept = (each) => texts(each).filter((_, index) => isKept(index));
      if (shown) assert.deepEqual(kept(result), kept(shown));
    };

    const roll = async () => {
      const locks = FIELDS.map(() => shown && !random.face(3));
      const [result] = await rollUnlocked(session, asked, shown, (index) => locks[index]);
      assertKept(result, (index) => locks[index]);
      for (const at of [0, 1].filter((each) => !locks[3 + each]))
        assert.equal(settingsIn(result)[at], onControls()[at]);
      show(result);
    };
    const reroll = async () => {
      if (!shown) return;
      const field = random.face(FIELDS.length);
      const [result] = await rerollField(session, asked, shown, field, session);
      assertKept(result, (index) => index !== field);
      if (field === 3) assert.equal(settingsIn(result)[0], shown.request.choices.land ?? "Fen");
      show(result);
    };
    const followLink = async () => {
      if (!shown) return;
      const card = TABLES.get("card");
      const { result, isSame } = await resultAt(card, resultHash(card, shown));
      assertKept(result, () => true);
      assert.ok(isSame);
      show(result);
    };
    const rerollInLog = async () => {
      const entry = cards().at(-1);
      if (!entry || entry.fields.some(({ settings }) => settings)) return;
      const before = settingsIn(entry);
      await rerollPart(session, entry, entry);
      assert.deepEqual(settingsIn(show(entry)), before);
    };
    const drawAlone = () => rollAndLog(session, { table: oneOf(["news", "deck", "sky"]) });
    const shuffle = () => resetTable(session, oneOf(["news", "deck"]));
    const pick = () => {
      session.choices = withOption(session.choices, TABLES.get("place"), oneOf(LANDS));
      session.picks = { risk: { variant: oneOf(["", "night"]) } };
    };
    const undo = () => {
      undoChange(session);
      show(cards().at(-1));
    };
    const reload = () => {
      saveSession();
      Object.assign(session, freshState());
      loadSession();
    };
    const actions = [roll, roll, reroll, reroll, reroll, followLink, rerollInLog, drawAlone];
    actions.push(shuffle, pick, pick, undo, reload);
    for (let turn = 0; turn < 50; turn++) {
      const action = oneOf(actions);
      try {
        await action();
        for (const id of ["news", "deck"]) {
          assertDrawsAddUp(id);
          const own = shown ? texts(shown).filter((_, index) => FIELDS[index] === id) : [];
          assert.ok(!NAMES.includes(own[0]) || own[0] !== own[1]);
        }
      } catch (cause) {
        throw new Error(`seed ${seed}, turn ${turn}, ${action.name}: ${cause.message}`, { cause });
      }
    }
  }
});

test("rerolled fields use up no more rows, cards or days of a streak", async () => {
  Object.assign(session, freshState(), { random: new SeededRandom("fen") });
  let [shown] = await rollUnlocked(session, asked, undefined, () => false);
  for (let turn = 0; turn < 40; turn++) {
    [shown] = await rerollField(session, asked, shown, turn % FIELDS.length, session);
    for (const pile of ["news\n", "deck\n"]) assert.equal(session.memory.drawn.get(pile).size, 2);
    assert.ok(session.memory.runs.get("sky") <= 2);
  }
});
