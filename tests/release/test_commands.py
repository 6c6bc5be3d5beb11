"""The command line gives what each release gave."""

import json

import pytest
from release.recordings import FIRST, RELEASES, SECOND, files_in, without_new_keys

EACH_RELEASE = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.commit)
COMMANDS = [
    pytest.param(release, command, released, id=f"{release.commit} {command}")
    for release in RELEASES
    for command, released in release.recorded("commands.json").items()
]


@pytest.mark.parametrize(("release", "command", "released"), COMMANDS)
def test_odds_seeded_rolls_and_map_keys_are_the_same(project_of, release, command, released):
    assert without_new_keys(project_of(release).json(*command.split()), released) == released


@EACH_RELEASE
def test_check_finds_the_same_tables_and_no_error(project_of, release):
    def place(problem):
        return [problem[key] for key in ("code", "severity", "file", "line")]

    released, today = release.recorded("check.json"), project_of(release).json("check")
    assert without_new_keys(today["tables"], released["tables"]) == released["tables"]
    assert [problem for problem in today["problems"] if problem["severity"] != "warning"] == []
    for problem in released["problems"]:
        assert place(problem) in map(place, today["problems"])


@EACH_RELEASE
def test_exports_have_the_same_files_and_the_same_json(project_of, release, tmp_path):
    for tool in ("json", "foundry", "roll20", "obsidian"):
        result = project_of(release).run("export", "--to", tool, "-o", tmp_path / tool)
        assert result.exit_code == 0, result.output
    assert set(release.recorded("exported-files.txt")) <= files_in(tmp_path)
    released = release.recorded("tables.json")
    today = json.loads((tmp_path / "json/tables.json").read_bytes())
    assert without_new_keys(today, released) == released


@pytest.mark.parametrize(
    ("release", "command"),
    [
        (FIRST, "roll coast/meetings --seed tide -n 40"),
        (SECOND, "roll fen/villager --seed tide -n 6"),
        (SECOND, "roll fen/omens --seed tide -n 56"),
    ],
)
def test_the_releases_export_imports_and_rolls_the_same(project, release, command):
    folder = project({"tables.json": json.dumps(release.recorded("tables.json"))})
    # An export names its pictures, and does not hold them.
    for picture in release.project.glob("content/**/*.svg"):
        folder.write({picture.relative_to(release.project): picture.read_bytes()})
    result = folder.run("import", folder.root / "tables.json")
    assert result.exit_code == 0, result.output
    texts = [roll["text"] for roll in folder.json(*command.split())["rolls"]]
    assert texts == [roll["text"] for roll in release.recorded("commands.json")[command]["rolls"]]
