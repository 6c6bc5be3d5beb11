"""Measures a site's cold build with this checkout, in turns with other checkouts or commits."""

import argparse
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from corpus import write_corpus
from sites import BUILD, WARDENPRESS, cold, cpu_so_far, peak_megabytes

HERE = Path(__file__).resolve().parents[1]


class Cost(NamedTuple):
    elapsed_seconds: float
    cpu_seconds: float
    """Of the build and its workers together. Other programs disturb it less than elapsed time."""
    peak_megabytes: float


def checkout(name: str, scratch: Path) -> Path:
    """A folder as it is, or a commit of this repository unpacked."""
    if Path(name, "src/wardenpress").is_dir():
        return Path(name).resolve()
    archive = subprocess.check_output(["git", "archive", name], cwd=HERE)
    folder = Path(tempfile.mkdtemp(dir=scratch))
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def copy_site(site: Path, project: Path) -> None:
    """Without its templates, which may suit only one of the checkouts."""
    sources = [site / name for name in ("content", "tables", "wardenpress.yaml")]
    project.mkdir()
    for source in filter(Path.exists, sources):
        (shutil.copytree if source.is_dir() else shutil.copy)(source, project / source.name)
    if not any(project.iterdir()):
        shutil.copytree(site, project / "content")


def measure_build(command: list[str], code: Path, project: Path, bytecode: Path) -> Cost:
    """Runs on this Python and its packages, so that only Wardenpress differs."""
    paths = {"PYTHONPATH": str(code / "src"), "PYTHONPYCACHEPREFIX": str(bytecode)}
    environment = os.environ | paths | {"PYTHONDONTWRITEBYTECODE": ""}
    # This run also leaves the bytecode that an installed copy would have.
    megabytes = peak_megabytes(command, cold(project), environment)
    cold(project)
    start, cpu_before = time.perf_counter(), cpu_so_far()
    subprocess.run(command, cwd=project, env=environment, check=True, stdout=subprocess.DEVNULL)
    return Cost(time.perf_counter() - start, cpu_so_far() - cpu_before, megabytes)


def report(costs: dict[str, list[Cost]]) -> None:
    """Ratios are taken within each round, since the machine's speed drifts between rounds."""
    ours, *_ = costs.values()
    for measure in Cost._fields:
        print(f"Median {measure.replace('_', ' ')}")
        for name, theirs in costs.items():
            line = f"  {name:24}{median(getattr(each, measure) for each in theirs):7.2f}"
            if theirs is not ours:
                pairs = zip(ours, theirs, strict=True)
                ratios = [getattr(a, measure) / getattr(b, measure) for a, b in pairs]
                line += f"   this checkout takes {median(ratios):.2f} times as much"
                line += f" ({min(ratios):.2f} to {max(ratios):.2f})"
            print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="+", metavar="CHECKOUT_OR_COMMIT")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--site", type=Path, help="a project, or a folder of Markdown pages")
    source.add_argument("--pages", type=int, default=2_000, help="the size of a generated site")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--pdf", action="store_true", help="make the site's PDFs too")
    arguments = parser.parse_args()
    command = [*WARDENPRESS, "build"] if arguments.pdf else BUILD
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        codes = {"this checkout": HERE}
        codes |= {name: checkout(name, scratch) for name in arguments.others}
        project = scratch / "wardenpress"
        if arguments.site:
            copy_site(arguments.site, project)
        else:
            write_corpus(scratch, arguments.pages)
        costs: dict[str, list[Cost]] = {name: [] for name in codes}
        order = list(codes)
        for _ in range(arguments.rounds):
            for name in order:
                cost = measure_build(command, codes[name], project, scratch / "bytecode")
                costs[name].append(cost)
            order.reverse()
    report(costs)


if __name__ == "__main__":
    main()
