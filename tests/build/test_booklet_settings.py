import pytest

from wardenpress.model.print.booklet import Booklet
from wardenpress.pipeline.project import open_project

PAGES = {"content/fen/index.md": "# Fen", "content/fen/draft.md": "---\ndraft: true\n---\n# No"}


def folder_with(project, papers, booklet):
    settings = f"papers: [{papers}]\nrule_sets:\n  fen:\n    booklet: {booklet}"
    return project(PAGES | {"wardenpress.yaml": settings})


@pytest.mark.parametrize(
    ("papers", "booklet", "endings"),
    [
        ("a4", "false", ""),
        ("a4, 4x6", "true", "a5 imposed-a4"),
        ("6x9in", "true", "6x9in 6x9in-imposed-297x420mm a5 imposed-a4"),
        ("letter, a4", "{size: 5x8in, bleed: true}", "5x8in imposed-letter press"),
        ("letter", "{size: 210x148mm}", "210x148mm imposed-297x420mm"),
        ("a4", "{bleed: true}", "a5 imposed-a4 press"),
        ("a4, letter", "{spine: 0.35 in}", "a5 imposed-a4 cover half-letter imposed-letter"),
    ],
)
def test_which_booklets_are_made(project, papers, booklet, endings):
    catalog = open_project(folder_with(project, papers, booklet).root).catalog
    expected = [f"print/fen-booklet-{ending}.pdf" for ending in endings.split()]
    assert [each.url for each in catalog.printables()] == expected


@pytest.mark.parametrize(
    ("booklet", "words"),
    [
        ("{cover: art.png}", "no picture 'art.png'"),
        ("{pages: [indx]}", "no page or folder 'indx'"),
        ("{pages: [index, draft]}", "draft"),
        ("{signature: 10}", "whole sheets"),
        ("{size: 4x6, columns: 2}", "too narrow"),
        ("{spine: 9}", "not the thickness of a spine"),
        ("{spine: 9in}", "not the thickness of a spine"),
        ("{size: big}", "not a paper size"),
        ("maybe", "not true or false"),
    ],
)
def test_faults_are_reported_on_their_line(project, booklet, words):
    (problem,) = folder_with(project, "a4", booklet).problems()
    assert (problem["file"], problem["line"]) == ("wardenpress.yaml", 4)
    assert words in problem["message"]


def test_only_a_thick_book_is_folded_in_signatures():
    assert [Booklet().signature_of(pages) for pages in (8, 64, 68)] == [8, 64, 16]


@pytest.mark.parametrize("ending", ["md", "markdown", "mdx", "mdown", "mkd"])
def test_a_booklet_can_list_any_file_that_is_a_page(project, ending):
    folder = folder_with(project, "a4", f"{{pages: [eels.{ending}]}}")
    assert folder.write({f"content/fen/eels.{ending}": "# Eels"}).problems() == []
