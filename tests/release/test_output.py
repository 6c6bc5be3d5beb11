"""Each release's project builds to the same addresses, and its PDFs say the same."""

import pytest
from paper import Pdf
from release.recordings import RELEASES, SECOND, assert_in_order, files_in

EACH_RELEASE = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.commit)
PRINTED = SECOND.recorded("printed.json")


@EACH_RELEASE
def test_every_page_keeps_its_address(site_of, release):
    pages = {each for each in release.recorded("addresses.txt") if not each.endswith(".pdf")}
    assert pages - files_in(site_of(release)) == set()


@EACH_RELEASE
def test_every_pdf_keeps_its_address(output_of, release):
    assert set(release.recorded("addresses.txt")) - files_in(output_of(release)) == set()


@pytest.mark.parametrize("source", PRINTED)
def test_cards_lists_and_maps_have_the_same_results(project_of, output_of, tmp_path, source):
    """A source is the address of a PDF that the build makes, or a command that makes one."""
    path = output_of(SECOND) / source
    if not source.endswith(".pdf"):
        path = tmp_path / "made.pdf"
        result = project_of(SECOND).run(*source.split(), "-o", path)
        assert result.exit_code == 0, result.output
    text = Pdf(path).text
    assert_in_order(PRINTED[source]["in_order"], text)
    assert [secret for secret in PRINTED[source].get("without", []) if secret in text] == []
