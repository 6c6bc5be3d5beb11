// How a campaign is kept: patches, compression and files.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SeededRandom } from "../../templates/scripts/core/seeded-random.js";
import { compress, expand } from "../../templates/scripts/journey/storage/compression.js";
import {
  campaignFileText,
  readCampaignFile,
} from "../../templates/scripts/journey/storage/format.js";
import { patchBetween, patched } from "../../templates/scripts/journey/storage/patches.js";

const random = new SeededRandom("campaign");
const below = (count) => random.word() % count;

function anyRecord(depth) {
  const parts = {
    constructor: () => [0, 1, "", false][below(4)],
    list: () => Array.from({ length: below(3) }, () => anyRecord(depth - 1)),
    0: () => anyRecord(depth - 1),
  };
  const chosen = Object.entries(parts).filter(() => depth && below(3));
  return Object.fromEntries(chosen.map(([key, make]) => [key, make()]));
}

test("a patch turns any value into any other, and leaves the first alone", () => {
  for (let round = 0; round < 2000; round++) {
    const [from, to] = [anyRecord(4), anyRecord(4)];
    const before = structuredClone(from);
    assert.deepEqual(patched(from, JSON.parse(JSON.stringify(patchBetween(from, to)))), to);
    assert.deepEqual(from, before);
  }
});

test("any text is expanded as it was, even once the codes have run out", () => {
  const noise = Array.from({ length: 150_000 }, () => String.fromCharCode(below(600))).join("");
  for (const text of ["", "a", "aaaaaaa", "Bö 🜂 “x”".repeat(50), noise]) {
    assert.equal(expand(compress(text)), text);
    assert.ok(compress(text).isWellFormed());
  }
});

function campaign() {
  const state = {
    ...{ day: 2, watch: 0, dawn: false, route: [{}], leg: 0, length: 1, progress: 0 },
    ...{ values: {}, today: {}, streaks: {}, foretold: {}, drawn: {} },
    party: [{ id: "0", name: "Ash", values: {} }],
  };
  const log = [{ kind: "step", title: "Day 1", day: 1, lines: [], back: { day: 1 } }];
  const episode = () => structuredClone({ rules: "fen", state, log, habits: {}, undone: [] });
  const episodes = { open: episode(), past: [episode()], ahead: [] };
  return { id: "a", stamp: "b", name: "Out", typed: true, places: {}, ...episodes };
}

const RULES = { campaigns: "fen" };
const read = (text, rules = RULES) => readCampaignFile(rules, new File([text], "out.json"));

test("a campaign's file opens whole, but only under its own rules and version", async () => {
  const text = campaignFileText(RULES, campaign());
  assert.deepEqual(await read(text), campaign());
  await assert.rejects(read(text, { campaigns: "bog" }), /file_other/);
  await assert.rejects(read(text.replace(/"version":\d+/, '"version":999')), /file_newer/);
  await assert.rejects(read(text.slice(0, -9)), /file_damaged/);
});

test("damage anywhere in it is found", async () => {
  for (const damage of [
    ({ open }) => (open.state.party = []),
    ({ open }) => (open.attempt = { seed: "fen" }),
    ({ past }) => (past[0].log[0].back = { route: null }),
    ({ past }) => past[0].log[0].lines.push({ kind: "say", text: 7 }),
    ({ places }) => (places.a = "text"),
  ]) {
    const damaged = campaign();
    damage(damaged);
    await assert.rejects(read(campaignFileText(RULES, damaged)), /file_damaged/, `${damage}`);
  }
});
