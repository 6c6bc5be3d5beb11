"""Measures a site's build with this checkout, in turns with other checkouts or commits."""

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

from corpus import write_corpus
from sites import BUILD, WARDENPRESS, cold, cpu_so_far, peak_megabytes

HERE = Path(__file__).resolve().parents[1]
Cost = dict[str, float]
"""By what was measured."""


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


class Build:
    """Runs on this Python and its packages, so that only Wardenpress differs."""

    def __init__(self, command: list[str], code: Path, project: Path, bytecode: Path) -> None:
        self._command, self._project = command, project
        paths = {"PYTHONPATH": str(code / "src"), "PYTHONPYCACHEPREFIX": str(bytecode)}
        self._environment = os.environ | paths | {"PYTHONDONTWRITEBYTECODE": ""}
        # This run also leaves the bytecode that an installed copy would have.
        self._megabytes = peak_megabytes(command, cold(project), self._environment)

    def cost(self, edited: Path | None) -> Cost:
        cold(self._project)
        elapsed, cpu = self._seconds()
        cost = {"elapsed seconds": elapsed, "CPU seconds": cpu, "peak megabytes": self._megabytes}
        if edited:
            # To a build, a file with one more line is as changed as a file with a new row.
            with (self._project / edited).open("a") as file:
                file.write("\n")
            elapsed, cpu = self._seconds()
            cost |= {"elapsed seconds after the edit": elapsed, "CPU seconds after the edit": cpu}
        return cost

    def _seconds(self) -> tuple[float, float]:
        """Elapsed, and of CPU for the build and its workers, which other programs disturb less."""
        start, cpu_before = time.perf_counter(), cpu_so_far()
        subprocess.check_call(
            self._command, cwd=self._project, env=self._environment, stdout=subprocess.DEVNULL
        )
        return time.perf_counter() - start, cpu_so_far() - cpu_before


def report(costs: dict[str, list[Cost]]) -> None:
    """Ratios are taken within each round, since the machine's speed drifts between rounds."""
    ours, *_ = costs.values()
    for measure in ours[0]:
        print(f"Median {measure}")
        for name, theirs in costs.items():
            line = f"  {name:24}{median(each[measure] for each in theirs):7.2f}"
            if theirs is not ours:
                pairs = zip(ours, theirs, strict=True)
                ratios = [a[measure] / b[measure] for a, b in pairs]
                line += f"   this checkout takes {median(ratios):.2f} times as much"
                line += f" ({min(ratios):.2f} to {max(ratios):.2f})"
            print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="+", metavar="CHECKOUT_OR_COMMIT")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--site", help="a project, a folder of Markdown pages, or a commit")
    source.add_argument("--shipped", action="store_true", help="each checkout's own rules")
    source.add_argument("--pages", type=int, default=2_000, help="the size of a generated site")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--pdf", action="store_true", help="make the site's PDFs too")
    parser.add_argument("--edit", type=Path, help="a project's file to change, and build again")
    arguments = parser.parse_args()
    command = [*WARDENPRESS, "build"] if arguments.pdf else BUILD
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        codes = {"this checkout": HERE}
        codes |= {name: checkout(name, scratch) for name in arguments.others}
        if not arguments.site:
            site = scratch / "wardenpress"
        elif Path(arguments.site).is_dir():
            site = Path(arguments.site)
        else:
            site = checkout(arguments.site, scratch)
        if not (arguments.site or arguments.shipped):
            write_corpus(scratch, arguments.pages)
        builds = {}
        for number, (name, code) in enumerate(codes.items()):
            project = scratch / f"project-{number}"
            copy_site(code if arguments.shipped else site, project)
            builds[name] = Build(command, code, project, scratch / "bytecode")
        costs: dict[str, list[Cost]] = {name: [] for name in codes}
        order = list(codes)
        for _ in range(arguments.rounds):
            for name in order:
                costs[name].append(builds[name].cost(arguments.edit))
            order.reverse()
    report(costs)


if __name__ == "__main__":
    main()
