import shutil
from pathlib import Path

import pytest
from support import Folder

PROJECT = Path(__file__).parent / "project"
SCRIPT = "templates/scripts/site/tide.js"


@pytest.fixture(scope="session")
def saltmere(tmp_path_factory):
    """A copy of the project that the release built. It is shared, so leave its sources alone."""
    root = shutil.copytree(PROJECT, tmp_path_factory.mktemp("release") / "saltmere")
    # Its script uses names that are now private. test_output.py shows that the build says so.
    (root / SCRIPT).unlink()
    return Folder(root)


@pytest.fixture(scope="session")
def saltmere_site(saltmere, tmp_path_factory):
    """Its output folder, without PDFs."""
    output = tmp_path_factory.mktemp("saltmere-site")
    saltmere.build("--no-pdf", "-o", output)
    return output
