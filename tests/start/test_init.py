import json

import pdfplumber
import pytest
from support import REPOSITORY, Folder, snapshot


@pytest.fixture
def empty(project):
    return project({})


def started(folder, *flags):
    result = folder.run("init", "game", *flags)
    assert result.exit_code == 0, result.output
    return Folder(folder.root / "game")


def test_the_starter_builds_a_page_a_roller_and_a_screen(empty, tab):
    game = started(empty)
    output = game.build("--strict")

    tab.goto((output / "index.html").as_uri())
    assert "<!--" not in tab.inner_text("body")
    tab.get_by_role("button", name="Roll Fen encounters").click()
    tab.get_by_role("status").filter(has_text="Fen encounters").first.wait_for(state="attached")
    with pdfplumber.open(output / "print/fen-screen-a4.pdf") as pdf:
        (panel,) = pdf.pages
        assert "midges" in panel.extract_text()


def test_the_wilderness_is_an_exact_copy(empty):
    game = started(empty, "--wilderness")
    for name in ("content", "tables"):
        assert snapshot(game.root / name) == snapshot(REPOSITORY / name)
    assert game.run("check", "--strict").exit_code == 0


@pytest.mark.parametrize("flags", [(), ("--wilderness",)])
def test_one_file_in_the_way_stops_it_all(project, flags):
    folder = project({"game/content/index.md": "# Mine"})
    before = snapshot(folder.root)
    result = folder.run("init", "game", *flags)
    assert result.exit_code == 2
    assert "index.md exists already" in result.output
    assert snapshot(folder.root) == before


def test_a_fresh_repository_keeps_its_own_files(project):
    game = started(project({"game/README.md": "Mine", "game/.gitignore": "secret"}))
    assert (game.root / "README.md").read_text() == "Mine"
    assert (game.root / ".gitignore").read_text() == "secret"
    assert game.problems() == []


def test_a_failure_on_the_way_leaves_nothing_behind(project):
    folder = project({"game/tables": "a file where a folder is needed"})
    assert folder.run("init", "game").exit_code == 2
    assert [path.name for path in (folder.root / "game").iterdir()] == ["tables"]


def test_editors_find_each_schema_without_the_network(empty):
    game = started(empty).root
    mapped = json.loads((game / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert {game / name for name in mapped} == set(game.glob(".schemas/*"))
    for file in game.rglob("*.yaml"):
        address = file.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
        assert (file.parent / address).is_file()


def test_schemas_can_be_added_to_a_project_of_ones_own(project):
    game = started(project({"game/content/index.md": "# Mine"}), "--schemas")
    assert (game.root / ".schemas/table.schema.json").is_file()
    assert not (game.root / "tables").exists()
