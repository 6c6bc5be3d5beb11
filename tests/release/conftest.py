import shutil
from pathlib import Path

import pytest
from support import Folder

PROJECT = Path(__file__).parent / "project"


@pytest.fixture(scope="session")
def saltmere(tmp_path_factory):
    """A copy of the project that the release built. It is shared, so leave its sources alone."""
    return Folder(shutil.copytree(PROJECT, tmp_path_factory.mktemp("release") / "saltmere"))


@pytest.fixture(scope="session")
def saltmere_site(saltmere, tmp_path_factory):
    """Its output folder, without PDFs."""
    output = tmp_path_factory.mktemp("saltmere-site")
    saltmere.build("--no-pdf", "-o", output)
    return output
