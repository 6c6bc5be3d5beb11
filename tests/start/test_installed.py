"""Installs Wardenpress as a user would, and works with it far from the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pdfplumber
import pytest


@pytest.fixture
def run(outside):
    def output_of(*command, cwd):
        done = subprocess.run(command, cwd=cwd, env=outside, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return output_of


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_starts_and_builds_a_project(run, clone, tmp_path, way):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    python, command = (Path(paths["scripts"], name) for name in ("python", "wardenpress"))
    # A path in a .pth file lends its packages, but not its own .pth files: so not the checkout.
    Path(paths["purelib"], "lent.pth").write_text(sysconfig.get_path("purelib"))
    source = f"git+{clone.as_uri()}"
    if way == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", tmp_path, ".", cwd=clone)
        (source,) = tmp_path.glob("*.whl")
    run(python, "-m", "pip", "install", source, cwd=tmp_path)

    asked = "from wardenpress.bundled import bundled; print(bundled('templates'))"
    assert Path(run(python, "-c", asked, cwd=tmp_path).strip()).is_relative_to(home.resolve())

    run(command, "init", "game", cwd=tmp_path)
    run(command, "build", "--strict", cwd=tmp_path / "game")
    assert "midges" in (tmp_path / "game/output/index.html").read_text("utf-8")
    assert (tmp_path / "game/.schemas/table.schema.json").is_file()
    with pdfplumber.open(tmp_path / "game/output/print/fen-screen-letter.pdf") as pdf:
        assert "midges" in pdf.pages[0].extract_text()

    run(command, "init", "wilds", "--wilderness", cwd=tmp_path)
    run(command, "build", "--strict", "--no-pdf", cwd=tmp_path / "wilds")
    assert (tmp_path / "wilds/output/bdp/journey.html").is_file()
