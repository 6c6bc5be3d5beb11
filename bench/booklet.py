"""Times a book of prose and tables against one plain WeasyPrint render of the same text."""

import argparse
import io
import tempfile
from pathlib import Path
from statistics import median

from corpus import Words
from pypdf import PdfReader
from screen import cpu_seconds

from wardenpress.kinds.jobs import make_booklet
from wardenpress.model.print.booklet import Booklet
from wardenpress.model.print.paper import paper_named
from wardenpress.pipeline import collect_less
from wardenpress.pipeline.project import open_project
from wardenpress.press import shortcuts
from wardenpress.press.booklet.chapters import Contents
from wardenpress.press.booklet.text import booklet_body
from wardenpress.press.document import PdfBuilder, PdfSpec

TARGET = 1.5
# Rows, columns and words in a cell.
TABLES = [(20, 3, 2), (12, 1, 7), (20, 1, 1)]


def write_project(root: Path, chapters: int) -> None:
    words = Words()
    files = {"wardenpress.yaml": "papers: [a4]\nbooklet: true\n"}
    for chapter in range(chapters):
        text = f"# {words(2)}\n\n{words(60)}, as in [{words(2)}](c{chapter * 7 % chapters}.md).\n\n"
        for number, (rows, columns, length) in enumerate(TABLES):
            name = f"t{chapter}-{number}"
            heads = ", ".join(f"{words(1)} {n}" for n in range(columns))
            cells = (", ".join(words(length) for _ in range(columns)) for _ in range(rows))
            lines = "".join(f"  - [{row}]\n" for row in cells)
            files[f"tables/{name}.yaml"] = f"title: {words(2)}\ncolumns: [{heads}]\nrows:\n{lines}"
            text += (
                f"## {words(2)}\n\n{words(70)}.\n\n**{words(2)}** {words(50)}.\n\n![[{name}]]\n\n"
            )
        files[f"content/c{chapter}.md"] = text
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def compare(root: Path, rounds: int) -> float:
    project, pages = open_project(root), {}
    library, theme = project.library, project.theme

    def book() -> None:
        made = make_booklet(library, theme, "", "a5")
        assert len(made.files) == 2, made.problems
        pages["book"] = made.files["print/booklet-a5.pdf"]

    def plain() -> None:
        """WeasyPrint as it comes, with the same HTML, fonts and styles. It fits no table, and
        has no page references, checks, tags or copy to fold.
        """
        spec = PdfSpec("booklet", "", "", "", paper_named("a5"), margin=14)
        sizes = "html { font-size: 9.75pt; --page-height: 177mm; --inner-margin: 14mm }"
        with shortcuts.removed(), PdfBuilder(library, theme, spec) as pdf:
            body = booklet_body(pdf, Booklet(), Contents(library, theme, "", ()))
            pages["plain"] = pdf.lay_out(pdf.parse(body, sizes)).document.write_pdf()

    pairs = [(cpu_seconds(book), cpu_seconds(plain)) for _ in range(rounds)]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    ratio = median(a / b for a, b in pairs)
    count = {name: len(PdfReader(io.BytesIO(bytes(pdf))).pages) for name, pdf in pages.items()}
    print(f"booklet {ours:.1f} s for {count['book']} pages, ", end="")
    print(f"plain {theirs:.1f} s for {count['plain']}: {ratio:.2f} times")
    return ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--chapters", type=int, default=24)
    options = parser.parse_args()
    collect_less()
    with tempfile.TemporaryDirectory() as folder:
        write_project(Path(folder), options.chapters)
        ratio = compare(Path(folder), options.rounds)
    print(f"CPU time. The target is {TARGET} times at most.")
    raise SystemExit(ratio > TARGET)


if __name__ == "__main__":
    main()
