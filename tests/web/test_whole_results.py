"""A seed gives the same whole result, part for part, in Python and in the browser."""

import json

from hypothesis import HealthCheck, given, settings
from roll_language import projects
from support import expose_exports

from wardenpress.dice import SeededRandom
from wardenpress.model.problem import ProblemError
from wardenpress.pipeline.project import open_project
from wardenpress.roll import Result, Roller
from wardenpress.web.data.tables import reachable_data

ROLL = """(text) => {
    const [tables, requests, times] = JSON.parse(text);
    const whole = (roll) => typeof roll === "string" ? roll : {
        table: roll.request.table ?? "", title: roll.title ?? "", dice: roll.dice ?? "",
        total: roll.total ?? null, faces: roll.faces ?? [], row: roll.row ?? null,
        name: roll.name ?? "", option: roll.option ?? "", status: roll.status ?? "",
        meaning: roll.meaning ?? "", card: roll.card ?? "", parts: roll.parts.map(whole),
        unshown: (roll.unshown ?? []).map(whole),
        fields: Object.fromEntries(
            (roll.fields ?? []).filter(({label}) => label).map(({label, text}) => [label, text])),
    };
    const byId = new Map(tables.map((table) => [table.id, table]));
    return JSON.stringify(requests.map((request) => {
        const roller = new Roller(byId, new SeededRandom(request.seed));
        try {
            return Array.from({length: times}, () => whole(roller.roll(request)));
        } catch (error) {
            if (error instanceof Refusal) return "refused";
            throw error;
        }
    }));
}"""
HARD_TABLES = """
    id: rare
    roll: 30d6
    unique: true
    rows: {30-40: Low, 41-170: Usual, 171-180: High}
    ---
    id: heavy
    roll: weighted
    unique: true
    rows: {Common: 99999, Rare: 1, Rarer: 1}
    ---
    id: constructor
    roll: 4d6kh3
    modifier: [-3, 3]
    clamp: true
    rows: {3-9: "((2d20kl1)) and ((rare))", 10-17: "**((d666))** ((fork))", 18: ((constructor))}
    ---
    id: fork
    choice: Straße
    rows: {Left: ((heavy)), Right: "((pairs)) or ((pairs.B))"}
    ---
    id: pairs
    roll: d10
    zero_based: true
    read: each
    unique: true
    columns: [A, B]
    rows: {0-4: [x, ""], 5-9: [((3d6x10)), z]}
    ---
    id: deck
    roll: cards+jokers
    read: each
    columns: [A, B]
    rows: {Red: [((5d6>=5)), ((2 different deck.A))], Black: [((2d4!)), x], Joker: [((again)), y]}
    ---
    text: a(n) ((hour | unicorn | uncle | Éclair | 11 | 110 | one | "ogre" | 8th | ewe | urn))
"""
FACTS = ("table", "title", "dice", "total", "row", "name", "option", "status", "meaning", "fields")


def whole(roll):
    if not isinstance(roll, Result):
        return roll
    lists = {name: list(map(whole, getattr(roll, name))) for name in ("parts", "unshown", "faces")}
    return {name: getattr(roll, name) for name in (*FACTS, "card")} | lists


def assert_same_rolls(tab, root, only=None, times=20):
    project = open_project(root)
    library, strings = project.library, project.configuration.strings
    tables = [library.table(t.id) for t in project.catalog.tables() if t.roll or t.choice]
    last_options = {t.choice.casefold(): t.options[-1] for t in tables if t.choice}
    tables = [table for table in tables if not only or table.id in only]
    requests, expected = [], []
    for table in tables:
        ways = [{}, {"modifier": table.modifier[0]}, *({"variant": v.name} for v in table.variants)]
        for number, way in enumerate([*ways, *({"column": name} for name in table.column_names)]):
            seed, choices = f"é{table.id}{number}", last_options if number % 2 else {}
            requests.append({"table": table.id, "seed": seed, "choices": choices, **way})
            roller = Roller(library, SeededRandom(seed), strings, choices)
            try:
                expected.append([whole(roller.roll(table, **way)) for _ in range(times)])
            except ProblemError:
                expected.append("refused")
    data = reachable_data(library, (table.id for table in tables))
    assert tables
    rolled = expose_exports(tab).evaluate(ROLL, json.dumps([data, requests, times]))
    assert json.loads(rolled) == expected


def test_every_shipped_table(disk_reader, shipped):
    assert_same_rolls(disk_reader.tab, shipped.root)


def test_every_kind_of_table(disk_reader, game, project):
    assert_same_rolls(disk_reader.tab, game.root)
    assert_same_rolls(disk_reader.tab, project({"tables/t.yaml": HARD_TABLES}).root, times=40)


@given(files=projects(loops=False))
@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_rolls_in_text_faulty_or_not(disk_reader, project, files):
    assert_same_rolls(disk_reader.tab, project(files).root, only=("t", "g"), times=4)
