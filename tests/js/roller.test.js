import assert from "node:assert/strict";
import { test } from "node:test";

import { parseDice } from "../../templates/scripts/core/dice.js";
import { resultText } from "../../templates/scripts/core/roll/result.js";
import { Roller } from "../../templates/scripts/core/roll/roller.js";
import { SeededRandom } from "../../templates/scripts/core/seeded-random.js";

/** Rolls on a table of these rows: at random, or with the total that it is given. */
function rollerFor(rows, more = {}) {
  const spans = rows.map((_, row) => [row + 1, row + 1, row]);
  const spreads = [{ name: "", title: "", dice: parseDice(`d${rows.length}`), spans }];
  const table = { id: "t", title: "T", columns: [], read: "across", spreads, rows, ...more };
  const roller = new Roller(new Map([["t", table]]), new SeededRandom("fen"));
  return (total) => roller.roll({ table: "t" }, total ? [{ total, faces: [] }] : []);
}

test("a given total reads its row across", () => {
  const roll = rollerFor([["Rain"], ["Fog", "Cold"]]);
  assert.equal(resultText(roll(2)), "Fog — Cold");
});

test("a unique table gives each row once, and is then empty", () => {
  const roll = rollerFor([["A"], ["B"], ["C"]], { unique: true });
  assert.deepEqual([roll(), roll(), roll()].map(resultText).sort(), ["A", "B", "C"]);
  assert.equal(roll().status, "empty");
});

test("a streak counts only results in a row", () => {
  const streak = { result: "Rain", times: 2, becomes: "Flood" };
  const roll = rollerFor([["Rain"], ["Sun"]], { streak });
  assert.deepEqual([1, 2, 1, 1].map(roll).map(resultText), ["Rain", "Sun", "Rain", "Flood"]);
});
