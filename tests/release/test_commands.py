"""The command line gives what the release gave."""

import json

import pytest
from release.recordings import FIRST, files_in, without_new_keys

COMMANDS = FIRST.recorded("commands.json")


@pytest.fixture
def saltmere(project_of):
    return project_of(FIRST)


@pytest.mark.parametrize("command", COMMANDS)
def test_odds_and_seeded_rolls_are_the_same(saltmere, command):
    released = COMMANDS[command]
    assert without_new_keys(saltmere.json(*command.split()), released) == released


def test_check_finds_the_same_tables_and_no_error(saltmere):
    def place(problem):
        return [problem[key] for key in ("code", "severity", "file", "line")]

    released, today = FIRST.recorded("check.json"), saltmere.json("check")
    assert without_new_keys(today["tables"], released["tables"]) == released["tables"]
    assert {problem["severity"] for problem in today["problems"]} == {"warning"}
    for problem in released["problems"]:
        assert place(problem) in map(place, today["problems"])


def test_exports_have_the_same_files_and_the_same_json(saltmere, tmp_path):
    for tool in ("json", "foundry", "roll20", "obsidian"):
        result = saltmere.run("export", "--to", tool, "-o", tmp_path / tool)
        assert result.exit_code == 0, result.output
    assert set(FIRST.recorded("exported-files.txt")) <= files_in(tmp_path)
    released = FIRST.recorded("tables.json")
    today = json.loads((tmp_path / "json/tables.json").read_bytes())
    assert without_new_keys(today, released) == released


def test_the_releases_export_imports_and_rolls_the_same(project):
    folder = project({"tables.json": json.dumps(FIRST.recorded("tables.json"))})
    result = folder.run("import", folder.root / "tables.json")
    assert result.exit_code == 0, result.output
    command = "roll coast/meetings --seed tide -n 40"
    texts = [roll["text"] for roll in folder.json(*command.split())["rolls"]]
    assert texts == [roll["text"] for roll in COMMANDS[command]["rolls"]]
