"""Installs Wardenpress as a user would, and works with it far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pdfplumber
import pytest
from support import REPOSITORY

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def run(*command, cwd):
    hidden = ("PYTHONPATH", "GIT_")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(hidden)}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("src", "templates", "content", "tables"):
        shutil.copytree(REPOSITORY / name, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
    for file in filter(Path.is_file, REPOSITORY.iterdir()):
        if file.name != ".git":
            shutil.copy(file, folder)
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *settings, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_starts_and_builds_a_project(clone, tmp_path, way):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    python, command = (Path(paths["scripts"], name) for name in ("python", "wardenpress"))
    # A path in a .pth file lends its packages, but not its own .pth files: so not the checkout.
    Path(paths["purelib"], "lent.pth").write_text(sysconfig.get_path("purelib"))
    source = f"git+{clone.as_uri()}"
    if way == "wheel":
        run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ".", cwd=clone)
        (source,) = tmp_path.glob("*.whl")
    run(python, *PIP[1:], "install", *OFFLINE, "--ignore-installed", source, cwd=tmp_path)

    asked = "from wardenpress.bundled import bundled; print(bundled('templates'))"
    assert Path(run(python, "-c", asked, cwd=tmp_path).strip()).is_relative_to(home.resolve())

    run(command, "init", "game", cwd=tmp_path)
    run(command, "build", "--strict", cwd=tmp_path / "game")
    assert "Roll" in (tmp_path / "game/output/index.html").read_text("utf-8")
    assert (tmp_path / "game/.schemas/table.schema.json").is_file()
    with pdfplumber.open(tmp_path / "game/output/print/fen-screen-letter.pdf") as pdf:
        assert "midges" in pdf.pages[0].extract_text()

    run(command, "init", "wilds", "--wilderness", cwd=tmp_path)
    run(command, "build", "--strict", "--no-pdf", cwd=tmp_path / "wilds")
    assert (tmp_path / "wilds/output/bdp/journey.html").is_file()
