"""Times the cold build of this checkout in turns against other checkouts or commits."""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from corpus import write_corpus
from sites import cold

HERE = Path(__file__).resolve().parents[1]


class Timing(NamedTuple):
    elapsed: float
    cpu: float
    """Of the build and its workers together. Other programs disturb it less than `elapsed`."""


def checkout(name: str, scratch: Path) -> Path:
    """A folder as it is, or a commit of this repository unpacked."""
    if Path(name, "src/wardenpress").is_dir():
        return Path(name).resolve()
    archive = subprocess.check_output(["git", "archive", name], cwd=HERE)
    folder = Path(tempfile.mkdtemp(dir=scratch))
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def time_build(code: Path, project: Path, bytecode: Path) -> Timing:
    """Runs on this Python and its packages, so that only Wardenpress differs."""
    paths = {"PYTHONPATH": str(code / "src"), "PYTHONPYCACHEPREFIX": str(bytecode)}
    environment = os.environ | paths | {"PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", "wardenpress", "-C", cold(project), "build", "--no-pdf"]
    before = os.times()
    subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    return Timing(after.elapsed - before.elapsed, user + system)


def report(timings: dict[str, list[Timing]]) -> None:
    """Ratios are taken within each round, since the machine's speed drifts between rounds."""
    ours, *_ = timings.values()
    for measure in Timing._fields:
        print(f"Median {measure} seconds")
        for name, theirs in timings.items():
            line = f"  {name:24}{median(getattr(each, measure) for each in theirs):7.2f}"
            if theirs is not ours:
                pairs = zip(ours, theirs, strict=True)
                ratios = [getattr(a, measure) / getattr(b, measure) for a, b in pairs]
                line += f"   this checkout takes {median(ratios):.2f} times as long"
                line += f" ({min(ratios):.2f} to {max(ratios):.2f})"
            print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="+", metavar="CHECKOUT_OR_COMMIT")
    parser.add_argument("--pages", type=int, default=2_000)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        codes = {"this checkout": HERE}
        codes |= {name: checkout(name, scratch) for name in arguments.others}
        write_corpus(scratch / "warm-up", 1)
        write_corpus(scratch / "corpus", arguments.pages)
        for code in codes.values():
            time_build(code, scratch / "warm-up/wardenpress", scratch / "bytecode")
        timings: dict[str, list[Timing]] = {name: [] for name in codes}
        order = list(codes)
        for _ in range(arguments.rounds):
            for name in order:
                timing = time_build(
                    codes[name], scratch / "corpus/wardenpress", scratch / "bytecode"
                )
                timings[name].append(timing)
            order.reverse()
    report(timings)


if __name__ == "__main__":
    main()
