import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import REPOSITORY


@pytest.fixture(scope="session")
def outside():
    """An environment that leads neither Python nor git to the checkout, nor pip to the network."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHONPATH", "GIT_"))}
    flags = ("NO_INDEX", "NO_DEPS", "IGNORE_INSTALLED", "NO_CACHE_DIR", "DISABLE_PIP_VERSION_CHECK")
    # pip reads this one backwards: 0 turns isolation off.
    return kept | {f"PIP_{flag}": "1" for flag in flags} | {"PIP_NO_BUILD_ISOLATION": "0"}


@pytest.fixture(scope="session")
def clone(tmp_path_factory, outside):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("src", "templates", "content", "tables"):
        shutil.copytree(REPOSITORY / name, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
    for file in filter(Path.is_file, REPOSITORY.iterdir()):
        if file.name != ".git":
            shutil.copy(file, folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    commit = (*author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy")
    for command in (("init",), ("add", "."), commit):
        subprocess.run(["git", *command], cwd=folder, env=outside, check=True, capture_output=True)
    return folder
