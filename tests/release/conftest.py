import shutil
from functools import cache

import pytest
from support import Folder


@pytest.fixture(scope="session")
def project_of(tmp_path_factory):
    """Call it with a release, to get a copy of its project. That is shared, so leave it alone."""

    @cache
    def copy(release):
        # This script uses names that are now private. The build says so: see test_saltmere.py.
        private = shutil.ignore_patterns("tide.js")
        root = tmp_path_factory.mktemp("release") / "game"
        return Folder(shutil.copytree(release.project, root, ignore=private))

    return copy


@pytest.fixture(scope="session")
def site_of(project_of, tmp_path_factory):
    """Call it with a release, to get today's build of its project, without PDFs."""

    @cache
    def build(release):
        output = tmp_path_factory.mktemp("release-site")
        project_of(release).build("--no-pdf", "--edition", "warden", "-o", output)
        return output

    return build


@pytest.fixture(scope="session")
def output_of(project_of, pdfs, tmp_path_factory):
    """The same as `site_of`, with every PDF. A map's key is now in the Warden's edition alone."""

    @cache
    def build(release):
        output = tmp_path_factory.mktemp("release-output")
        project_of(release).build("--edition", "warden", "-o", output)
        return output

    return build
