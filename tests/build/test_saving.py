"""A command replaces or removes a file only if it is what Wardenpress last wrote there."""

import shutil

import pytest
from support import Folder, snapshot

LOOT = "tables/loot.yaml"
FILES = {LOOT: "rows: [Coins, Gems]", "tables/plot.yaml": "rows: [Coup, Plague]"}
CHANGED = {LOOT: "rows: [Pearls, Rings]"}


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("export --to obsidian", "export/obsidian/loot.md"),
        ("export --to roll20 -o game", "game/tables.txt"),
        ("export --to foundry -o game", "game/loot.json"),
        ("roll loot -o list.md", "list.md"),
        ("roll loot -o list.pdf", "list.pdf"),
        ("cards loot -o cards.pdf", "cards.pdf"),
    ],
)
def test_a_file_is_replaced_until_someone_changes_it(project, pdfs, monkeypatch, command, file):
    folder, command = project(FILES), command.split()
    monkeypatch.chdir(folder.root)
    assert folder.run(*command).exit_code == 0
    first = (folder.root / file).read_bytes()
    assert folder.write(CHANGED).run(*command).exit_code == 0
    second = (folder.root / file).read_bytes()
    assert second != first
    before = snapshot(folder.write({file: second + b"\n% My note\n"}).root)
    result = folder.run(*command)
    assert result.exit_code == 2 and file in result.output and "--force" in result.output
    assert snapshot(folder.root) == before
    assert folder.run(*command, "--force").exit_code == 0
    assert b"My note" not in (folder.root / file).read_bytes()


def test_a_clone_knows_its_exports(project, tmp_path):
    folder = project(FILES)
    folder.run("export", "--to", "obsidian")
    without_cache = shutil.ignore_patterns(".wardenpress")
    clone = Folder(shutil.copytree(folder.root, tmp_path / "clone", ignore=without_cache))
    (clone.root / "tables/plot.yaml").unlink()
    assert clone.write(CHANGED).run("export", "--to", "obsidian").exit_code == 0
    assert list(snapshot(clone.root / "export/obsidian")) == ["loot.md"]
    assert (folder.root / "export/obsidian/plot.md").exists()


def test_a_file_with_no_record_is_ours_only_if_it_would_not_change(project):
    folder = project(FILES)
    command = "export", "--to", "json", "-o", folder.root / "game"
    for edit, code in (({}, 0), ({}, 0), (CHANGED, 2)):
        shutil.rmtree(folder.root / ".wardenpress", ignore_errors=True)
        assert folder.write(edit).run(*command).exit_code == code


def test_an_export_removes_nothing_of_another_tool_or_project(project, tmp_path):
    one, other, vault = project(FILES), project({"tables/b.yaml": "rows: [A]"}), tmp_path / "vault"
    for folder, tool in (
        (one, "obsidian"),
        (other, "obsidian"),
        (one, "roll20"),
        (one, "obsidian"),
    ):
        assert folder.run("export", "--to", tool, "-o", vault).exit_code == 0
    assert set(snapshot(vault)) == {"loot.md", "plot.md", "b.md", "tables.txt"}


def test_the_export_of_a_withdrawn_table_stays_if_it_was_changed(project):
    folder = project(FILES)
    folder.run("export", "--to", "obsidian")
    shutil.rmtree(folder.write({"export/obsidian/plot.md": "Mine"}).root / "tables")
    assert "plot.md" in folder.run("export", "--to", "obsidian").output
    (folder.root / "export/obsidian/plot.md").rename(folder.root / "mine.md")
    assert "Removed" in folder.run("export", "--to", "obsidian").output
    assert snapshot(folder.root / "export/obsidian") == {}


def test_an_imported_table_is_the_authors(project):
    folder = project({"gems.csv": "d2,Gem\n1,Jet\n2,Opal"})
    assert folder.run("import", "gems.csv").exit_code == 0
    assert folder.run("import", "gems.csv").exit_code == 0
    assert folder.write({"gems.csv": "d1,Gem\n1,Ruby"}).run("import", "gems.csv").exit_code == 2


def test_schemas_are_brought_up_to_date_unless_they_were_changed(project, monkeypatch):
    folder, ours, mine = project({}), ".schemas/table.schema.json", ".schemas/map.schema.json"
    with monkeypatch.context() as patch:
        patch.setattr("wardenpress.starter.json_schema", lambda *_: "Earlier")
        folder.run("init", ".", "--schemas")
    said = folder.write({mine: "Mine", "README.md": "Mine"}).run("init", ".", "--schemas").output
    files = snapshot(folder.root)
    assert b"Earlier" not in files[ours] and files[mine] == b"Mine" and "--force" in said
    folder.run("init", ".", "--schemas", "--force")
    files = snapshot(folder.root)
    assert files[mine] != files["README.md"] == b"Mine"


@pytest.mark.parametrize("command", ["cards", "screen", "sheet", "roll"])
@pytest.mark.parametrize("name", ["c.png", "c"])
def test_a_pdf_is_not_written_under_another_ending(project, command, name):
    folder = project(FILES)
    result = folder.run(command, "loot", "-o", folder.root / name)
    assert result.exit_code == 2 and ".pdf" in result.output
    assert not (folder.root / name).exists()
