import assert from "node:assert/strict";
import { test } from "node:test";

import { hexAt, hexCentre, hexesAround } from "../../templates/scripts/map/grid.js";

const HEXES = ["0202", "0302", "1010", "0998", "9809"];

test("even columns sit half a hex lower", () => {
  assert.deepEqual(hexCentre("0101"), [50, 43]);
  assert.deepEqual(hexCentre("0201"), [125, 86]);
  assert.deepEqual(hexesAround("0302").sort(), ["0201", "0202", "0301", "0303", "0401", "0402"]);
});

test("a point just short of an edge is in the hex, and one just past it is in the next", () => {
  for (const hex of HEXES) {
    for (const next of hexesAround(hex)) {
      const [from, to] = [hexCentre(hex), hexCentre(next)];
      const along = (share) => from.map((each, axis) => each + (to[axis] - each) * share);
      assert.deepEqual([hexAt(along(0.48)), hexAt(along(0.52))], [hex, next]);
      assert.ok(hexesAround(next).includes(hex));
    }
  }
});
