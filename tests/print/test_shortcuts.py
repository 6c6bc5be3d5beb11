"""WeasyPrint makes the same pages with its shortcuts as without."""

import shutil

import pypdfium2
import pytest
from paper import Pdf
from PIL import ImageChops
from release.recordings import SECOND

from wardenpress.kinds.jobs import print_jobs
from wardenpress.pipeline.project import open_project
from wardenpress.press import shortcuts
from wardenpress.press.shared.trials import forget_trials

PAGE = """# Fen

The *same* words, **the same words**, ~~the same words~~ and `the same words`.

1. The same words
2. The same words, and then enough of them to fill more than one line of a narrow page in a booklet.

> The same words

| d2 | Find |
| - | - |
| 1 | The same words |
| 2 | Погода, office |
"""
STYLES = """
li { text-align: justify; hyphens: auto } li + li { letter-spacing: 0.1em }
blockquote { display: flex; border: 2pt dashed teal; border-radius: 30%; opacity: 0.5 }
blockquote p { margin: 5%; border: 1pt solid #f008; background: gold }
td { padding-inline-start: 1pt } code { display: inline-block; border: 1pt solid }
p::first-letter { color: red }
"""
FILES = {
    "wardenpress.yaml": "papers: a4\nrule_sets:\n fen: {title: Fen}",
    "content/fen/index.md": PAGE,
    "content/fen/a.screen.yaml": "panels: 1\nblocks: [index.md]",
    "templates/print/custom.css": STYLES,
}

pytestmark = pytest.mark.usefixtures("pdfs")


def form_fields(path):
    """An empty field draws nothing, so its name and place are compared."""
    notes = (
        note.get_object() for page in Pdf(path).reader.pages for note in page.get("/Annots", [])
    )
    return [(note.get("/T"), [round(edge, 1) for edge in note["/Rect"]]) for note in notes]


def assert_alike(root, label, tmp_path):
    project = open_project(root)
    job = next(job for job in print_jobs(project.catalog) if label in job.label)
    quick = job.make(project.library, project.theme, *job.arguments)
    forget_trials()
    with shortcuts.removed():
        plain = job.make(project.library, project.theme, *job.arguments)
    assert quick.files and quick.problems == plain.problems
    for url in plain.page_counts:
        assert quick.files[url] != plain.files[url]
        paths = tmp_path / "quick.pdf", tmp_path / "plain.pdf"
        for path, made in zip(paths, (quick, plain), strict=True):
            path.write_bytes(made.files[url])
        assert Pdf(paths[0]).text == Pdf(paths[1]).text != ""
        assert form_fields(paths[0]) == form_fields(paths[1])
        documents = (pypdfium2.PdfDocument(made.files[url]) for made in (quick, plain))
        for pages in zip(*documents, strict=True):
            difference = ImageChops.difference(*(page.render().to_pil() for page in pages))
            # A border that is moved into place may round to the next pixel, here and there.
            assert sum(difference.convert("L").histogram()[32:]) < 20


@pytest.mark.parametrize("kind", ["screen", "booklet"])
def test_the_same_words_in_many_styles(project, tmp_path, kind):
    assert_alike(project(FILES).root, kind, tmp_path)


@pytest.mark.parametrize(
    "name",
    [
        "bdp-journey-sheet-prerolled",
        "bdp-journey-sheet-a4",
        "hex-journey-sheet-a4",
        "cairn-creatures-cards-a4",
        "hex-sallow-vale-map-a4",
        "hex-sallow-vale-map-players-a4",
    ],
)
def test_the_shipped_sheets_cards_and_maps(shipped, tmp_path, name):
    assert_alike(shipped.root, name, tmp_path)


@pytest.mark.parametrize("name", ["folk-cards", "wares-cards", "days-list", "tales-isle-map-a5"])
def test_themed_cards_with_backs_and_pictures_a_list_and_a_map(tmp_path, name):
    assert_alike(shutil.copytree(SECOND.project, tmp_path / "game"), name, tmp_path)


def test_a_translucent_shape_does_not_fade_the_next_of_its_colour(project, tmp_path):
    shapes = "".join(
        f'<rect x="{x}" width="9" height="9" fill="#123" fill-opacity="0.5"/>' for x in (0, 10, 20)
    )
    files = {
        "content/fen/index.md": "# Fen\n\n![Three squares](squares.svg)",
        "content/fen/squares.svg": (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 9">{shapes}</svg>'
        ),
    }
    assert_alike(project(FILES | files).root, "booklet", tmp_path)


def test_a_footnote_keeps_its_number(tmp_path):
    from weasyprint import HTML

    HTML(string='Fen<i style="float: footnote">Wet</i>').write_pdf(tmp_path / "a.pdf")
    assert Pdf(tmp_path / "a.pdf").text.replace(" ", "") == "Fen11.Wet"
