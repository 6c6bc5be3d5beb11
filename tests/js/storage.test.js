// The registry of stored things, and what a restore makes of it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { ownHolding } from "../../templates/scripts/backup/addresses.js";
import { countsText } from "../../templates/scripts/backup/contents.js";
import { restore } from "../../templates/scripts/backup/restore.js";
import { parseDice } from "../../templates/scripts/core/dice.js";
import { addTables } from "../../templates/scripts/core/loaded-tables.js";
import { declareStored } from "../../templates/scripts/core/storage.js";
import { undoChange } from "../../templates/scripts/log/corrections.js";
import { freshState, resetTable, rollAndLog } from "../../templates/scripts/site/session/state.js";
import {
  loadSession,
  saveSession,
  session,
} from "../../templates/scripts/site/session/stored-session.js";

function useNewBrowser() {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, text) => (localStorage[key] = text),
    removeItem: (key) => delete localStorage[key],
  });
  Object.assign(session, freshState());
}
beforeEach(useNewBrowser);

function scriptsWith(pattern) {
  const folder = new URL("../../templates/scripts/", import.meta.url);
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .filter((path) => pattern.test(readFileSync(new URL(path, folder), "utf8")))
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

test("nothing is stored but through a declaration that the backup has", () => {
  const direct = /localStorage|sessionStorage|indexedDB|\.cookie|cookieStore|new Stored\b/;
  assert.deepEqual(scriptsWith(direct), ["backup/whole-storage.js", "core/storage.js"]);
  const outside = scriptsWith(/declareStored/).filter((path) => !path.startsWith("backup/things/"));
  assert.deepEqual(outside, ["core/storage.js"]);
});

const sagas = declareStored({
  name: "sagas",
  migrations: [
    (names) => names.map((name) => ({ name })),
    (list) => list.map((saga) => ({ ...saga, id: saga.name })),
  ],
  check: (list) => list,
  restore: { as: "items", naming: "name" },
  counted: { words: "sagas", place: 4 },
});
const FEN = { name: "Fen", id: "Fen" };
const textOf = (version, value) => JSON.stringify({ version, value });

test("a value goes through the migrations after its own version, and no others", () => {
  assert.deepEqual(sagas.parse(textOf(1, ["Fen"])), [FEN]);
  assert.deepEqual(sagas.parse(textOf(2, [{ name: "Fen" }])), [FEN]);
  assert.deepEqual(sagas.parse(textOf(3, ["as it is"])), ["as it is"]);
});

test("one declaration is enough to be backed up, migrated, restored and counted", () => {
  localStorage.setItem(sagas.of("north").key, textOf(1, ["Fen"]));
  const backup = ownHolding();
  useNewBrowser();
  assert.equal(countsText(restore(backup).added), "backup.sagas_one");
  assert.deepEqual(sagas.of("north").read(), [FEN]);
});

test("a restore that fails part of the way changes nothing", () => {
  const backup = new Map(["sagas:a", "sagas:b"].map((name) => [name, textOf(3, [FEN])]));
  const { setItem } = localStorage;
  Object.getPrototypeOf(localStorage).setItem = (key, text) =>
    key.endsWith(":b") ? assert.fail("full") : setItem(key, text);
  assert.throws(() => restore(backup), /no_room/);
  assert.deepEqual(Object.keys(localStorage), []);
});

function table(id, rows, more) {
  const spans = rows.map((_, row) => [row + 1, row + 1, row]);
  const spreads = [{ name: "", title: "", dice: parseDice(`d${rows.length}`), spans }];
  return { id, title: id, columns: [], read: "across", spreads, rows, ...more };
}
const NEWS = Array.from({ length: 20 }, (_, row) => [`${row}`]);
addTables([
  table("news", NEWS, { unique: true }),
  table("sky", [["Storm"], ["Storm"]], { streak: { result: "Storm", times: 9, becomes: "Flood" } }),
]);

/** A number draws that row of the news. Gives a backup. */
async function play(...moves) {
  for (const move of moves) {
    if (move === "reset") await resetTable(session, "news");
    else if (move === "sky") await rollAndLog(session, { table: "sky" });
    else await rollAndLog(session, { table: "news" }, [{ total: move + 1, faces: [move + 1] }]);
  }
  saveSession();
  return ownHolding();
}

function drawnAfter(backup) {
  restore(backup);
  loadSession();
  return [...(session.memory.drawn.get("news\n") ?? [])].sort();
}

test("what either browser drew stays drawn, through a second restore and an Undo", async () => {
  session.choices = { season: "winter", ground: "fen" };
  const backup = await play(1, 2, "sky", "sky");
  useNewBrowser();
  session.choices = { season: "summer" };
  await play(3, 4);
  assert.deepEqual(drawnAfter(backup), [1, 2, 3, 4]);
  assert.equal(session.memory.runs.get("sky"), 2);
  assert.deepEqual(session.choices, { season: "summer", ground: "fen" });
  undoChange(session);
  await play();
  assert.deepEqual(drawnAfter(backup), [1, 2, 3]);
});

test("a reset since the backup stands, and no roll comes twice", async () => {
  const backup = await play(1, 2);
  await play("reset");
  assert.deepEqual(drawnAfter(backup), []);
  assert.equal(session.log.length, 2);
});

test("a later backup from the same game brings its reset with it", async () => {
  const [first, second] = [await play(1, 2), await play("reset", 5)];
  useNewBrowser();
  assert.deepEqual(drawnAfter(first), [1, 2]);
  assert.deepEqual(drawnAfter(second), [5]);
  assert.deepEqual(drawnAfter(first), [5]);
});
