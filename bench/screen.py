"""Times fitting a dense four-panel screen against one plain WeasyPrint render of its content."""

import argparse
import gc
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from corpus import Words

from wardenpress.model.print.paper import paper_named
from wardenpress.model.print.screen import Screen
from wardenpress.pipeline import collect_less
from wardenpress.pipeline.project import open_project
from wardenpress.press import shortcuts
from wardenpress.press.document import PdfBuilder, PdfSpec
from wardenpress.press.screen.pages import ScreenPages
from wardenpress.press.screen.typesetting import typeset_screen
from wardenpress.press.shared.trials import forget_trials
from wardenpress.press.shortcuts.text import forget_lines

TARGET = 2
# Rows, columns and words in a cell: short and wordy, narrow and wide.
TABLES = [(6, 1, 6), (20, 1, 1), (8, 2, 2), (12, 1, 3), (6, 4, 1), (10, 1, 5), (6, 1, 2)] * 4


def write_project(root: Path) -> None:
    words, files, blocks = Words(), {}, []
    for number, (rows, columns, length) in enumerate([(100, 1, 1), *TABLES]):
        names = ", ".join(f"{words(1)} {n}" for n in range(columns))
        cells = (", ".join(words(length) for _ in range(columns)) for _ in range(rows))
        lines = "".join(f"  - [{row}]\n" for row in cells)
        files[f"tables/t{number}.yaml"] = f"title: {words(2)}\ncolumns: [{names}]\nrows:\n{lines}"
        blocks.append(f"t{number}")
        if number % 4 == 0:
            steps = "".join(f"1. **{words(1)}** {words(9)}.\n" for _ in range(5))
            files[f"content/p{number}.md"] = f"# {words(2)}\n\n{steps}"
            blocks.append(f"p{number}.md")
    files["content/dense.screen.yaml"] = f"panels: 4\nblocks: [{', '.join(blocks)}]\n"
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def cpu_seconds(work: Callable[[], object]) -> float:
    forget_lines()
    forget_trials()
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def ratio_in_turns(
    name: str, fitted: Callable[[], None], plain: Callable[[], None], rounds: int
) -> float:
    plain()
    pairs = [(cpu_seconds(fitted), cpu_seconds(plain)) for _ in range(rounds)]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    ratio = median(a / b for a, b in pairs)
    print(f"{name:20} fitted {ours:.2f} s, plain {theirs:.2f} s: {ratio:.2f} times")
    return ratio


def compare(root: Path, screen_id: str, rounds: int) -> float:
    project, paper = open_project(root), paper_named("a4")
    library, theme = project.library, project.theme
    screen = library.play_aid(Screen, screen_id)

    def fitted() -> None:
        made = typeset_screen(library, theme, screen, paper, "screen.pdf")
        assert made.files, made.problems

    def plain() -> None:
        """The same blocks and styles in one flow, with no fitting, checks, tags or shortcuts."""
        spec = PdfSpec("screen", "", screen_id, "", paper, True)
        with shortcuts.removed(), PdfBuilder(library, theme, spec) as pdf:
            blocks = ScreenPages(pdf, screen).trial_blocks()
            html = pdf.parse("".join(block.html for block in blocks))
            pdf.lay_out(html).document.write_pdf()

    return ratio_in_turns(screen_id, fitted, plain, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    collect_less()
    with tempfile.TemporaryDirectory() as folder:
        write_project(Path(folder))
        ratios = [compare(Path(folder), "dense", rounds)]
    ratios.append(compare(Path(__file__).parents[1], "bdp/wilderness", rounds))
    print(f"CPU time, the median of {rounds} rounds. The target is {TARGET} times at most.")
    raise SystemExit(max(ratios) > TARGET)


if __name__ == "__main__":
    main()
