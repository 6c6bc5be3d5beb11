"""No command destroys a file that someone else wrote, and builds do not get in each other's way."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from support import snapshot

from wardenpress.pipeline.cache import Cache
from wardenpress.pipeline.lock import turn_to_build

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


def test_removals_are_said(project):
    folder = project({**SITE, "content/old.md": "# Old"})
    folder.build("--no-pdf", "--zip")
    (folder.root / "content/old.md").unlink()
    said = folder.run("build", "--no-pdf").output
    assert "Removed site.zip" in said and "no longer in the site: old.html." in said


def test_an_outdated_pdf_is_not_offered_and_a_pdf_of_someone_elses_is_kept(project, pdfs):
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
        assert packed == named == (PDF not in said)
        return packed

    assert is_offered({"content/other.md": "# Other"})
    assert not is_offered({LOOT: "rows: [Coins, Pearls]"})
    assert is_offered({LOOT: SITE[LOOT]})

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
