import assert from "node:assert/strict";
import { test } from "node:test";

import { parseDice, totalOf } from "../../templates/scripts/core/dice.js";
import { oddsOf } from "../../templates/scripts/core/odds.js";
import { SeededRandom } from "../../templates/scripts/core/seeded-random.js";
import { typedThrow } from "../../templates/scripts/common/typed.js";

test("dice add up as they are written", () => {
  for (const [text, faces, total] of [
    ["2d6+1", [3, 4], 8],
    ["4d6kh3", [1, 6, 2, 5], 13],
    ["2d20kl1", [17, 4], 4],
    ["d66", [4, 3], 43],
    ["d6 × 1,000 − d4", [2, 3], 1997],
  ]) {
    assert.equal(totalOf(parseDice(text), faces), total, text);
  }
});

test("other text is not dice, and dice past the limits are refused", () => {
  for (const text of ["", "7", "d0", "2d6 3", "2d6+", "3d6kh4"]) assert.equal(parseDice(text), null);
  for (const text of ["21d6", "d1001"]) assert.throws(() => parseDice(text), /too_large/);
});

test("odds equal a count of every throw", () => {
  for (const text of ["3d6", "4d4kh2", "3d6kl1-d4", "d66+2", "2d4x10"]) {
    const dice = parseDice(text);
    let throws = [[]];
    for (const sides of dice.terms.flatMap(([number, sides]) => Array(number).fill(sides))) {
      throws = throws.flatMap((faces) => Array.from({ length: sides }, (_, i) => [...faces, i + 1]));
    }
    const totals = throws.map((faces) => totalOf(dice, faces));
    const odds = oddsOf(dice);
    assert.deepEqual(new Set(odds.totals), new Set(totals), text);
    for (const total of odds.totals) {
      const count = totals.filter((each) => each === total).length;
      assert.equal(odds.between(total, total), BigInt(count), `${total} on ${text}`);
    }
  }
});

test("a seed repeats its rolls, also from a saved state", () => {
  const roll = (random) => random.throw(parseDice("10d20")).faces;
  const [first, second] = [new SeededRandom("fen"), new SeededRandom("fen")];
  assert.deepEqual(roll(first), roll(second));
  const restored = Object.assign(new SeededRandom(), { state: [...first.state] });
  assert.deepEqual(roll(restored), roll(first));
  assert.notDeepEqual(roll(new SeededRandom("fen")), roll(new SeededRandom("bog")));
});

test("typed dice are a total, or a number for each die", () => {
  const total = (typed, text) => typedThrow(typed, parseDice(text)).total;
  assert.equal(total("3 4", "2d6+1"), 8);
  assert.equal(total("４３", "d66"), 43);
  assert.equal(total("00", "d100"), 100);
  assert.throws(() => total("13", "2d6"), /out_of_range/);
  assert.throws(() => total("7 1", "2d6"), /out_of_range/);
  assert.throws(() => total("17", "d66"), /impossible/);
});
