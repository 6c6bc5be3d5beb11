"""Times fitting a trifold against one plain WeasyPrint render of its content."""

import argparse
import tempfile
from pathlib import Path

from corpus import Words
from screen import TARGET, ratio_in_turns

from wardenpress.model.print.paper import paper_named
from wardenpress.pipeline import collect_less
from wardenpress.pipeline.project import open_project
from wardenpress.press import shortcuts
from wardenpress.press.document import PdfBuilder, PdfSpec
from wardenpress.press.handout.pages import HandoutPages
from wardenpress.press.handout.typesetting import typeset_handout


def write_project(root: Path) -> None:
    words = Words()
    text = f"---\nhandout: trifold\n---\n# {words(3)}\n\n{words(30)}.\n\n"
    for room in range(14):
        text += f"## {words(2)}\n\n{words(45)}.\n\n- **{words(1)}** {words(9)}\n- {words(12)}\n\n"
        if room % 4 == 0:
            rows = "".join(f"| {number} | {words(6)} |\n" for number in range(1, 9))
            text += f"| d8 | {words(1)} |\n| - | - |\n{rows}\n"
    (root / "content").mkdir()
    (root / "content/dense.md").write_text(text, encoding="utf-8")


def compare(root: Path, path: str, rounds: int) -> float:
    project, paper = open_project(root), paper_named("a4")
    library, theme = project.library, project.theme
    page = library.page(path)

    def fitted() -> None:
        made = typeset_handout(library, theme, page, paper, "handout.pdf")
        assert made.files, made.problems

    def plain() -> None:
        """The same text and styles in one flow, with no fitting, checks, tags or shortcuts."""
        spec = PdfSpec("handout", "", path, "", paper)
        with shortcuts.removed(), PdfBuilder(library, theme, spec) as pdf:
            html = pdf.parse(HandoutPages(pdf, page, page.handout).prose())
            pdf.lay_out(html).document.write_pdf()

    return ratio_in_turns(path, fitted, plain, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    collect_less()
    with tempfile.TemporaryDirectory() as folder:
        write_project(Path(folder))
        ratios = [compare(Path(folder), "dense.md", rounds)]
    ratios.append(compare(Path(__file__).parents[1], "hex/sallow-vale.md", rounds))
    print(f"CPU time, the median of {rounds} rounds. The target is {TARGET} times at most.")
    raise SystemExit(max(ratios) > TARGET)


if __name__ == "__main__":
    main()
