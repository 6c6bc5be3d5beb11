import assert from "node:assert/strict";
import { test } from "node:test";

import { SeededRandom } from "../../templates/scripts/core/seeded-random.js";
import { knowledgeOf } from "../../templates/scripts/map/knowledge.js";
import { quickestWay, wayBetween, withHexes } from "../../templates/scripts/journey-map/routes.js";
import { journeyRules } from "../../templates/scripts/journey/route/travel.js";
import { startState, valueIn } from "../../templates/scripts/journey/engine/state.js";
import { hexAt, hexCentre, hexesAround } from "../../templates/scripts/map/grid.js";
import { indexRegion } from "../../templates/scripts/map/region.js";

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

const option = (name, speed) => ({ name, speed, length: 0, times: 1, applies: [], suits: [] });
const RULES = journeyRules({
  kind: "hexcrawl",
  watches: [{}],
  choices: [
    { name: "ground", section: "route", options: [option("open", 1), option("rough", 1 / 4)] },
    { name: "road", section: "route", options: [option("no", 1), option("yes", 2)] },
  ],
  ...{ counters: [], readings: [], tables: [], eachDay: [] },
});

/** Rows of O for open, R for rough and W for impassable. */
function region(rows, roads = []) {
  const cells = rows.flatMap((row, y) => [...row].map((is, x) => [is, `0${x + 1}0${y + 1}`]));
  const terrains = Object.entries({ O: "open", R: "rough", W: "open" }).map(([name, ground]) => ({
    name,
    hexes: cells.filter(([is]) => is === name).map(([, hex]) => hex),
    offRoad: name === "W" ? null : { ground, road: "no" },
    onRoad: { ground, road: "yes" },
  }));
  return indexRegion({ id: "fens", terrains, roads });
}

const way = (map, from, to) => wayBetween(RULES, {}, map, from, to).join(" ");

test("the quickest way goes round slow ground, but a neighbour is entered directly", () => {
  const map = region(["OO", "RO", "OO"]);
  assert.equal(way(map, "0101", "0103"), "0101 0201 0202 0103");
  assert.equal(way(map, "0101", "0102"), "0101 0102");
});

test("only a road leads through an impassable hex, and only along itself", () => {
  assert.equal(way(region(["OWO", "OWO"]), "0101", "0301"), "");
  const bridged = region(["OWO", "OWO"], [["0101", "0201", "0301"]]);
  assert.equal(way(bridged, "0102", "0201"), "0102 0101 0201");
});

test("no way is quicker than the one found", () => {
  const random = new SeededRandom("ways");
  const hexes = region(Array(6).fill("OOOOOO")).terrains[0].hexes;
  for (let round = 0; round < 20; round++) {
    const costs = new Map(hexes.map((hex) => [hex, 1 + (random.word() % 9)]));
    const best = new Map([["0101", 0]]);
    for (const hex of hexes.flatMap(() => hexes).filter((each) => each !== "0101")) {
      const before = hexesAround(hex).map((each) => best.get(each) ?? Infinity);
      best.set(hex, Math.min(...before) + costs.get(hex));
    }
    const found = quickestWay("0101", "0606", (_, next) => costs.get(next) ?? Infinity);
    assert.equal(
      found.slice(1).reduce((sum, hex) => sum + costs.get(hex), 0),
      best.get("0606"),
    );
  }
});

test("a party stands on its start's ground, and sees around each hex that it sets foot in", () => {
  const route = withHexes(region(["ROOO"]), [], ["0101", "0201", "0301"]);
  const state = startState(RULES, { route, values: {} }, [""]);
  const moved = { ...state, progress: 0.5 };
  const grounds = [state, moved].map((each) => valueIn(RULES, each, "ground", each.party[0]));
  assert.deepEqual(grounds, ["rough", "open"]);
  assert.deepEqual(
    [state, moved].map((each) =>
      knowledgeOf(each, indexRegion({ id: "fens", terrains: [] }), true).seen.has("0301"),
    ),
    [false, true],
  );
});
