"""No command destroys a file that someone else wrote, and builds do not get in each other's way."""

import errno
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from support import Folder, snapshot

from wardenpress.pipeline.cache import Cache
from wardenpress.pipeline.lock import turn_to_build
from wardenpress.pipeline.output.folder import FILE_LIST

LOOT = "tables/loot.yaml"
SITE = {"content/rules.md": "# Rules\n\n![[loot]]", LOOT: "rows: [Coins, Gems]"}
PDF = "print/main-screen-a5.pdf"


@pytest.mark.parametrize("file", ["index.html", "rules.html", "wardenpress/site.css", "site.zip"])
def test_a_file_that_no_build_wrote_is_replaced_only_by_force(project, file):
    folder = project({**SITE, f"site/{file}": "Mine"})
    site = folder.root / "site"
    command = "build", "--no-pdf", "--zip", "-o", site
    result = folder.run(*command)
    assert result.exit_code == 2 and file in result.output and "--force" in result.output
    assert snapshot(site) == {file: b"Mine"}
    assert folder.run(*command, "--force").exit_code == 0
    assert (site / file).read_bytes() != b"Mine"
    assert folder.write({LOOT: "rows: [Pearls]"}).run(*command).exit_code == 0


def test_a_folder_that_was_emptied_is_no_longer_ours(project):
    folder = project(SITE)
    shutil.rmtree(folder.build("--no-pdf"))
    assert folder.write({"output/index.html": "Mine"}).run("build", "--no-pdf").exit_code == 2


def test_an_output_is_known_as_ours_without_the_cache(project):
    folder = project(SITE)
    folder.build("--no-pdf")
    shutil.rmtree(folder.root / ".wardenpress")
    output = folder.write({LOOT: "rows: [Pearls]"}).build("--no-pdf")
    assert b"Pearls" in (output / "rules.html").read_bytes()


def test_a_built_file_that_was_changed_by_hand_is_set_aside(project):
    folder = project(SITE)
    before = snapshot(folder.build("--no-pdf"))
    result = folder.write({"output/rules.html": "Mine"}).run("build", "--no-pdf")
    assert "rules.html" in result.output and snapshot(folder.output) == before
    assert snapshot(folder.root / ".wardenpress/edited") == {"rules.html": b"Mine"}


def edits(folder):
    return sorted(snapshot(folder.root / ".wardenpress/edited").values())


def test_every_edit_is_kept(project):
    folder = project(SITE)
    folder.build("--no-pdf")
    shutil.rmtree(folder.root / ".wardenpress")
    for edit in ("First", "Second", "First"):
        folder.write({"output/rules.html": edit}).build("--no-pdf")
    assert edits(folder) == [b"First", b"Second"]


def test_an_edited_page_that_is_withdrawn_leaves_the_output(project):
    folder = project({**SITE, "content/plot.md": "# Plot"})
    folder.build("--no-pdf")
    folder.write({"output/plot.html": "Mine", "content/plot.md": "---\ndraft: true\n---\n# Plot"})
    files = snapshot(folder.build("--no-pdf"))
    assert "plot.html" not in files and edits(folder) == [b"Mine"]
    assert json.loads(files.pop(FILE_LIST))["files"].keys() == files.keys()


def test_an_edit_that_cannot_be_copied_stops_the_build(project):
    folder = project(SITE)
    folder.build("--no-pdf")
    folder.write({"output/rules.html": "Mine", ".wardenpress/edited": "A file is in the way"})
    assert folder.run("build", "--no-pdf").exit_code == 2
    assert (folder.output / "rules.html").read_text() == "Mine"


def test_a_moved_project_has_no_edits(project, tmp_path):
    folder = project(SITE)
    folder.build("--no-pdf", "--zip")
    moved = Folder(folder.root.rename(tmp_path / "moved"))
    moved.write({LOOT: "rows: [Pearls]"}).build("--no-pdf", "--zip")
    assert edits(moved) == []


@pytest.mark.parametrize("has_cache", [True, False])
def test_an_output_whose_list_has_only_names_loses_no_edit(project, has_cache):
    folder = project(SITE)
    names = sorted(snapshot(folder.build("--no-pdf")).keys() - {FILE_LIST})
    (cached,) = folder.root.glob(".wardenpress/files-*.json")
    cached.write_bytes(b"Another version's checksum" + cached.read_bytes() if has_cache else b"")
    listed = json.dumps({"version": 1, "files": names})
    folder.write({f"output/{FILE_LIST}": listed, "output/rules.html": "Mine", LOOT: "rows: [A]"})
    folder.build("--no-pdf")
    assert b"Mine" in edits(folder) and (len(edits(folder)) == 1) == has_cache


@pytest.mark.parametrize("held", ["rules.html", "old/b.html", "new/c.html", FILE_LIST])
def test_a_file_that_is_open_elsewhere_leaves_the_last_site_whole(project, monkeypatch, held):
    folder, replace = (
        project({**SITE, "content/old/a.md": "A", "content/old/b.md": "B"}),
        os.replace,
    )
    before = snapshot(folder.build("--no-pdf"))
    shutil.rmtree(folder.root / "content/old")
    folder.write({LOOT: "rows: [Pearls]", "content/new/c.md": "C"})

    def as_on_windows(source, target):
        if str(folder.output / held) in (str(source), str(target)):
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", as_on_windows)
        result = folder.run("build", "--no-pdf")
    assert result.exit_code == 2 and held in result.output and "Close it" in result.output
    assert snapshot(folder.output) == before
    assert b"Pearls" in snapshot(folder.build("--no-pdf"))["rules.html"] and edits(folder) == []


def test_the_press_file_is_not_offered_to_readers(project, pdfs):
    folder = project({**SITE, "wardenpress.yaml": "papers: [a4]\nbooklet: {bleed: true}"})
    for flags in ((), ("--no-pdf",)):
        assert (folder.build("--zip", *flags) / "print/booklet-press.pdf").exists()
        with zipfile.ZipFile(folder.output / "site.zip") as archive:
            names = archive.namelist()
            assert "print/booklet-a5.pdf" in names and "print/booklet-press.pdf" not in names
            assert not any(b"booklet-press" in archive.read(name) for name in names)


def test_removals_are_said(project):
    folder = project({**SITE, "content/old.md": "# Old"})
    folder.build("--no-pdf", "--zip")
    (folder.root / "content/old.md").unlink()
    said = folder.run("build", "--no-pdf").output
    assert (
        "Removed site.zip" in said
        and "from output/ what is no longer in the site: old.html." in said
    )


def test_an_outdated_pdf_is_removed_and_a_pdf_of_someone_elses_is_kept(project, pdfs):
    screen = {
        "content/main.screen.yaml": "panels: 1\nblocks: [loot]",
        "wardenpress.yaml": "papers: [a5]",
    }
    folder = project(SITE | screen)
    folder.build()

    def is_offered(edit):
        said = folder.write(edit).run("build", "--no-pdf", "--zip").output
        with zipfile.ZipFile(folder.output / "site.zip") as archive:
            packed = PDF in archive.namelist()
            named = any(PDF.encode() in archive.read(name) for name in archive.namelist())
        assert packed == named == (folder.output / PDF).exists() == (PDF not in said)
        return packed

    assert is_offered({"content/other.md": "# Other"})
    assert not is_offered({LOOT: "rows: [Coins, Pearls]"})
    assert PDF not in (folder.output / FILE_LIST).read_text()

    mine = folder.write({"mine.pdf": "%PDF-1.4 Mine"}).root / "mine.pdf"
    result = folder.run("screen", "loot", "-o", mine)
    assert result.exit_code == 2 and mine.read_text() == "%PDF-1.4 Mine"
    assert folder.run("screen", "loot", "-o", mine, "--force").exit_code == 0
    assert folder.run("screen", "loot", "-o", mine).exit_code == 0


def test_a_second_build_waits_and_then_builds_what_is_there_now(project):
    folder = project(SITE)
    command = [sys.executable, "-m", "wardenpress", "-C", folder.root, "build", "--no-pdf"]
    with turn_to_build(Cache(folder.root), print):
        second = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8")
        assert "Waiting for another build" in second.stderr.readline()
        assert not folder.output.exists()
        folder.write({LOOT: "rows: [Pearls]"})
    second.communicate()
    assert second.returncode == 0 and b"Pearls" in (folder.output / "rules.html").read_bytes()
