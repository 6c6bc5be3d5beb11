"""A small made-up game, in both spellings of the format."""

import json

import pytest

SOURCE = {
    "title": "Fenland",
    "page": 7,
    "authors": [{"name": "The Fenland authors"}],
    "url": "https://example.org/fenland",
    "license": "https://creativecommons.org/licenses/by-sa/4.0",
}


def game(version):
    is_old = version.startswith("0.0")

    def id_of(name):
        return f"fen/oracles/core/{name}" if is_old else f"oracle_rollable:fen/core/{name}"

    def row(low, high, text, **more):
        ends = {"min": low, "max": high}
        return {**(ends if is_old else {"roll": low and ends}), "text": text, **more}

    def roll(name, times=1, auto=True, duplicates="reroll"):
        oracle = name and id_of(name)
        return {"oracle": oracle, "auto": auto, "number_of_rolls": times, "duplicates": duplicates}

    def link(name):
        return f"[{name.title()}]({'id' if is_old else 'datasworn'}:{id_of(name)})"

    def place(name):
        return f"{{{{text{':' if is_old else '>'}{id_of(name)}}}}}"

    tables = {
        "bird": [row(1, 5, "Heron", text2="wades"), row(6, 10, "Owl"), row(None, None, "Dodo")],
        "water": [row(1, 5, "Mere"), row(6, 10, f"Ditch; see {link('bird')}")],
        "place_name": [
            row(1, 2, "A name", template={"text": f"{place('bird')}'s {place('water')}"}),
            row(3, 3, f"{link('water')} + {link('water')}", oracle_rolls=[roll("water")] * 2),
            row(4, 4, "Roll twice", oracle_rolls=[roll(None, 2)]),
            row(5, 5, "Both, and worse.", oracle_rolls=[roll(None, 2, duplicates="keep")]),
            row(6, 6, "Flood", oracle_rolls=[roll("water", 2)]),
            row(7, 9, "Nest", oracle_rolls=[roll("bird", auto=False)]),
            row(10, 10, "Far ((away))", oracle_rolls=[roll("abroad")]),
        ],
    }
    contents = {
        name: {"_id": id_of(name), "name": name.title(), "dice": "1d10", "rows": rows}
        for name, rows in tables.items()
    }
    contents["bird"]["column_labels"] = {"roll": "Roll", "text": "Bird", "text2": "Habit"}
    core = {"name": "Core", "_source": SOURCE, "contents": contents}
    return {"_id": "fen", "datasworn_version": version, "oracles": {"core": core}}


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_rolls_templates_and_credits(imported, version):
    outcome = imported({"fen.json": json.dumps(game(version))})
    assert outcome.code == 0, outcome.said
    names, bird = outcome.tables["fen/core/place-name"], outcome.tables["fen/core/bird"]
    assert names["rows"] == {
        "1-2": "((fen/core/bird.Bird))'s ((fen/core/water))",
        "3": "((fen/core/water)) + ((fen/core/water))",
        "4": "((2 different again))",
        "5": "Both, and worse. ((2 x again))",
        "6": "Flood: ((2 different fen/core/water))",
        "7-9": "Nest",
        "10": r"Far \((away))",
    }
    assert names["note"] == (
        "After 7-9, you may roll Bird. From [Fenland](https://example.org/fenland), p. 7, by The "
        "Fenland authors, under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0)."
    )
    assert bird["rows"] == {"1-5": ["Heron", "wades"], "6-10": ["Owl", ""]}
    assert bird["note"].startswith("Not rolled here: Dodo.")
    assert outcome.tables["fen/core/water"]["rows"]["6-10"] == "Ditch; see Bird"
    assert "only named, and not rolled" in outcome.said
    assert outcome.folder.run("check", "--strict").exit_code == 0


def test_rolls_find_their_tables_in_another_folder(imported):
    outcome = imported({"fen.json": json.dumps(game("0.1.0"))}, "--into", "games", "--name", "bog")
    assert outcome.code == 0, outcome.said
    assert "games/bog/core/water" in outcome.tables


def test_what_is_no_oracle_is_named(imported):
    package = {**game("0.1.0"), "assets": {"boat": {"name": "Boat"}}}
    assert "other text of: assets" in imported({"fen.json": json.dumps(package)}).said


def test_a_faulty_oracle_is_named(imported):
    package = game("0.0.10")
    package["oracles"]["core"]["contents"]["water"]["rows"][1]["min"] = "six"
    outcome = imported({"fen.json": json.dumps(package)})
    assert (outcome.code, outcome.tables) == (1, {})
    assert "fen/core/water" in outcome.said
    assert "rows[1].min" in outcome.said


def test_an_oracle_that_has_moved_is_found_nearby(imported):
    text = json.dumps(game("0.0.10")).replace("text:fen/oracles/core/", "text:fen/oracles/")
    outcome = imported({"fen.json": text})
    assert "((fen/core/water))" in outcome.tables["fen/core/place-name"]["rows"]["1-2"]
    assert "warning[guessed]" in outcome.said


def oracles(**tables):
    contents = {name: {"_id": name, "name": name, **table} for name, table in tables.items()}
    return json.dumps({"_id": "g", "datasworn_version": "0.0.10", "oracles": contents})


def rows(*ranges, **more):
    return [{"min": low, "max": high, "text": "Row", **more} for low, high in ranges]


def test_1d66_is_told_by_its_rows(imported):
    flat = {"dice": "1d66", "rows": rows((1, 33), (34, 66))}
    digits = {"dice": "1d66", "rows": rows(*((n + 1, n + 6) for n in range(10, 70, 10)))}
    outcome = imported({"g.json": oracles(flat=flat, digits=digits)}, "--strict")
    assert outcome.code == 0, outcome.said
    assert [row["chance"] for row in outcome.folder.json("odds", "g/flat")["rows"]] == ["1/2"] * 2
    assert outcome.tables["g/digits"]["roll"] == "d66"


def test_an_embedded_table_is_rolled_and_an_unknown_key_is_named(imported):
    outer = {"rows": rows((1, 100), embed_table="inner", omen="Dire")}
    outcome = imported({"g.json": oracles(outer=outer, inner={"rows": rows((1, 100))})})
    assert outcome.tables["g/outer"]["rows"] == {"1-100": "Row: ((g/inner))"}
    assert "these keys are left out: omen" in outcome.said
