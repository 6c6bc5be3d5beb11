"""Times a build of both editions against one, on a site with a secret on every tenth page."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from corpus import write_corpus
from sites import BUILD, cpu_so_far

PAGES, TURNS = 1_000, 3


def add_secrets(project: Path) -> None:
    """Half of the secrets are whole pages, which changes the menus, and half are passages."""
    pages = sorted(p for p in project.glob("content/**/*.md") if p.name != "index.md")
    for number, page in enumerate(pages[::10]):
        text = page.read_text("utf-8")
        if number % 2:
            text += "\n\n:::secret\nThe ferryman drowned ten years ago.\n:::\n"
        elif text.startswith("---\n"):
            text = text.replace("---\n", "---\nsecret: true\n", 1)
        else:
            text = f"---\nsecret: true\n---\n{text}"
        page.write_text(text, "utf-8")


def cold_build(has_secrets: bool) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        write_corpus(Path(folder), PAGES)
        project = Path(folder, "wardenpress")
        if has_secrets:
            add_secrets(project)
        start, cpu = time.perf_counter(), cpu_so_far()
        subprocess.run(BUILD, cwd=project, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start, cpu_so_far() - cpu


if __name__ == "__main__":
    turns = [(cold_build(True), cold_build(False)) for _ in range(TURNS)]
    for index, measure in enumerate(("elapsed", "CPU")):
        ratio = median(both[index] / one[index] for both, one in turns)
        print(f"Both editions take {ratio:.2f} times the {measure} time of one.")
