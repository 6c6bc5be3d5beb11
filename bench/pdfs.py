"""Times the PDFs of another checkout's or commit's own rules, made by its code and by this."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from compare import HERE, checkout

TARGET = 0.6

# Makes each job that it is sent, so that the two checkouts can take turns.
WORKER = """
import json, sys, time
from pathlib import Path
from wardenpress.pipeline import collect_less
from wardenpress.pipeline.project import open_project
from wardenpress.press.engine import require_pango
from wardenpress.kinds.jobs import print_jobs
collect_less()
require_pango()
project = open_project(Path(sys.argv[1]))
jobs = {job.label.split()[0]: job for job in print_jobs(project.catalog)}
print(json.dumps([list(jobs), time.process_time()]), flush=True)
for line in sys.stdin:
    job, start = jobs[line.strip()], time.process_time()
    made = job.make(project.library, project.theme, *job.arguments)
    assert made.files, made.problems
    print(json.dumps([list(made.files), time.process_time() - start]), flush=True)
"""


def start(code: Path, rules: Path) -> subprocess.Popen[str]:
    """Runs on this Python and its packages, so that only Wardenpress differs."""
    return subprocess.Popen(
        [sys.executable, "-c", WORKER, str(rules)],
        env=os.environ | {"PYTHONPATH": str(code / "src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def answers(workers: list[subprocess.Popen[str]], url: str = "") -> list[tuple[list[str], float]]:
    found = []
    for worker in workers:
        assert worker.stdin and worker.stdout
        if url:
            print(url, file=worker.stdin, flush=True)
        found.append(json.loads(worker.stdout.readline()))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="CHECKOUT_OR_COMMIT")
    parser.add_argument("--only", default="", help="a pattern for the PDFs' names")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        other = checkout(arguments.other, Path(folder))
        # Apart from the other's templates/, which would be taken for the project's own.
        rules = Path(folder, "rules")
        for name in ("content", "tables"):
            shutil.copytree(other / name, rules / name)
        shutil.copy(other / "wardenpress.yaml", rules)
        with start(HERE, rules) as ours, start(other, rules) as theirs:
            (_, our_start), (urls, their_start) = answers([ours, theirs])
            seconds = defaultdict(list, {"start-up": [(our_start, their_start)]})
            count = 0
            for url in filter(re.compile(arguments.only).search, urls):
                (_, we_took), (files, they_took) = answers([ours, theirs], url)
                kinds = re.findall("booklet|screen|prerolled|sheet", url)
                seconds[kinds[-1] if kinds else "other"].append((we_took, they_took))
                count += len(files)
    seconds[f"all {count} PDFs"] = [pair for pairs in seconds.values() for pair in pairs]
    print(f"CPU seconds: this checkout, {arguments.other}, and their ratio (target: {TARGET})")
    for kind, pairs in seconds.items():
        here, there = map(sum, zip(*pairs, strict=True))
        print(f"  {kind:16}{here:7.1f}{there:7.1f}{here / there:7.2f}")
    raise SystemExit(here / there > TARGET)


if __name__ == "__main__":
    main()
