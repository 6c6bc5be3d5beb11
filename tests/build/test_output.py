import errno
import json
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from support import snapshot

from wardenpress.pipeline.output import staged as staged_output
from wardenpress.pipeline.output.folder import FILE_LIST

SITE = {"content/rules.md": "# Rules\n\n![[loot]]", "tables/loot.yaml": "rows: [Coins, Gems]"}


def test_a_failed_build_leaves_the_last_good_output(project):
    folder = project(SITE)
    before = snapshot(folder.build("--no-pdf"))
    folder.write({"tables/loot.yaml": "roll: d6\nrows: [Coins]", "content/new.md": "# New"})
    assert folder.run("build", "--no-pdf").exit_code == 1
    assert snapshot(folder.output) == before


def test_a_faulty_template_is_a_problem_with_its_line(project):
    folder = project(SITE)
    before = snapshot(folder.build("--no-pdf"))
    for fault in ("{% if %}", "{{ nothing.here }}", "{{ ''.__class__.__mro__ }}"):
        macro = f"{{% macro table(view) %}}\n{fault}{{{{ kwargs }}}}{{% endmacro %}}"
        result = folder.write({"templates/table.html": macro}).run("build", "--no-pdf")
        assert result.exit_code == 1
        assert "templates/table.html:2: error[bad-template]" in result.output
    assert "unsafe" in result.output
    assert snapshot(folder.output) == before


def test_a_build_removes_only_what_it_wrote(project):
    folder = project({**SITE, "content/old/a.md": "# A", "content/gone/b.md": "# B"})
    folder.build("--no-pdf")
    folder.write({"output/CNAME": "example.org", "output/old/mine.txt": "keep"})
    (folder.root / "content/old/a.md").unlink()
    (folder.root / "content/gone/b.md").unlink()
    files = snapshot(folder.build("--no-pdf"))
    assert {"CNAME", "old/mine.txt"} <= files.keys()
    assert "old/a.html" not in files and not (folder.output / "gone").exists()


def test_a_forged_file_list_removes_nothing_outside(project, tmp_path):
    folder, outside = project(SITE), tmp_path / "outside.txt"
    outside.write_text("keep")
    folder.build("--no-pdf")
    (folder.output / "link").symlink_to(tmp_path)
    listed = ["../../outside.txt", str(outside), "link/outside.txt", "../content/rules.md"]
    (folder.output / FILE_LIST).write_text(json.dumps({"files": listed}))
    folder.build("--no-pdf")
    assert outside.exists() and (folder.root / "content/rules.md").exists()


@pytest.mark.parametrize("output", [".", "..", "content", "tables/site", "templates"])
def test_an_output_that_holds_or_is_in_the_sources_is_refused(project, output):
    folder = project(SITE)
    before = snapshot(folder.root)
    assert folder.run("build", "-o", folder.root / output).exit_code == 2
    assert snapshot(folder.root) == before


@pytest.mark.parametrize("link", ["output", "output/wardenpress", ".wardenpress"])
def test_links_do_not_lead_writing_outside(project, tmp_path, link):
    folder, outside = project(SITE), tmp_path / "outside"
    outside.mkdir()
    (folder.root / link).parent.mkdir(exist_ok=True)
    (folder.root / link).symlink_to(outside)
    result = folder.run("build", "--no-pdf")
    assert result.exit_code == (0 if link == ".wardenpress" else 2)
    assert list(outside.iterdir()) == []


def test_links_do_not_lead_reading_outside(project, tmp_path):
    folder = project({**SITE, "templates/x.css": ""})
    (tmp_path / "secret.md").write_text("rows: [hush-hush]")
    links = ["content/a.md", "content/b.png", "tables/c.yaml", "templates/table.html"]
    for link in links:
        (folder.root / link).symlink_to(tmp_path / "secret.md")
    (folder.root / "content/loop").symlink_to(folder.root / "content")
    assert [p["file"] for p in folder.problems() if p["code"] == "outside-project"] == links
    assert "hush" not in folder.run("check").output
    assert not any(b"hush" in data for data in snapshot(folder.build("--no-pdf")).values())


@pytest.mark.parametrize(
    "files",
    [
        {"content/a.md": "# A", "content/a.html": "<p>A"},
        {"content/a.md": "# A", "content/A.markdown": "# B"},
        {"content/a.md": "# A", "content/a.html/b.md": "# B"},
        {"content/WARDENPRESS/site.js": ""},
    ],
)
def test_two_sources_for_one_file_are_reported(project, files):
    result = project(files | {"wardenpress.yaml": "copy: '*'"}).run("build", "--no-pdf")
    assert result.exit_code == 1 and "error[same-output]" in result.output


@pytest.mark.parametrize("name", ["a#b?c.md", "CON.md", "what: now.md", "end./a.md"])
def test_names_that_windows_cannot_hold_are_a_warning(project, name):
    (problem,) = project({f"content/{name}": "# A"}).problems()
    assert (problem["code"], problem["severity"]) == ("unportable-name", "warning")


@pytest.mark.parametrize("moves", [0, 1, 3])
def test_a_full_disk_leaves_whole_files_and_the_next_build_repairs(project, monkeypatch, moves):
    edit = {"tables/loot.yaml": "rows: [Coins, Pearls]", "content/new.md": "# New"}
    folder, replace, left = project(SITE), os.replace, iter(range(moves))
    old, new = snapshot(folder.build("--no-pdf")), snapshot(project(SITE | edit).build("--no-pdf"))

    def until_full(source, target):
        if Path(target).name != FILE_LIST and next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", until_full)
        result = folder.write(edit).run("build", "--no-pdf")
    assert result.exit_code == 2 and "No space left" in result.output
    left_behind = snapshot(folder.output)
    # Between two builds, the list names the files of both.
    listed = json.loads(left_behind.pop(FILE_LIST))["files"]
    assert set(left_behind) <= set(listed)
    assert [p for p, data in left_behind.items() if data not in (old.get(p), new.get(p))] == []
    (folder.root / "content/new.md").unlink()
    assert snapshot(folder.write(SITE).build("--no-pdf")) == old


def test_a_killed_build_is_repaired_by_the_next(project):
    files = {f"content/p{n}.md": f"# Page {n}" for n in range(300)}
    folder = project(files)
    command = [sys.executable, "-m", "wardenpress", "-C", folder.root, "build", "--no-pdf"]
    with subprocess.Popen(command) as process:
        while not any(folder.output.glob("*/*/*")):
            assert process.poll() is None
            time.sleep(0.002)
        process.kill()
    assert snapshot(folder.build("--no-pdf")) == snapshot(project(files).build("--no-pdf"))


def test_the_zip_holds_the_whole_site(project):
    files = snapshot(project(SITE).build("--no-pdf", "--zip"))
    with zipfile.ZipFile(project({"site.zip": files.pop("site.zip")}).root / "site.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} | {
            FILE_LIST: files[FILE_LIST]
        } == files


def test_a_zip_of_more_files_than_itch_takes_is_a_warning(project, monkeypatch):
    folder = project(SITE)
    with zipfile.ZipFile(folder.build("--no-pdf", "--zip") / "site.zip") as archive:
        monkeypatch.setattr(staged_output, "_ITCH_FILES", len(archive.namelist()))
    assert "no problems" in folder.write(SITE).run("build", "--no-pdf", "--zip").output
    result = folder.write({"content/robots.txt": "X"}).run("build", "--no-pdf", "--zip")
    assert result.exit_code == 0 and "warning[too-large]" in result.output
    assert "itch.io" not in folder.run("build", "--no-pdf").output


def test_strict_writes_nothing_on_a_warning(project):
    folder = project({"content/a.md": "[gone](gone.md)"})
    assert folder.run("build", "--no-pdf", "--strict").exit_code == 1
    assert not folder.output.exists()
