"""Builds one corpus with Wardenpress, Hugo and MkDocs Material, in turns, and prints ratios."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from corpus import write_corpus

from wardenpress.bundled import bundled

WARDENPRESS = [sys.executable, "-m", "wardenpress"]
BUILD = [*WARDENPRESS, "build", "--no-pdf"]
COMMANDS = {"wardenpress": BUILD, "hugo": ["hugo", "--quiet"], "mkdocs": ["mkdocs", "build", "-q"]}
Times = dict[str, float]


def seconds(command: list[str], folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def cold(folder: Path) -> Path:
    for name in ("output", ".wardenpress", "public", "site"):
        shutil.rmtree(folder / name, ignore_errors=True)
    return folder


def peak_megabytes(command: list[str], folder: Path, env: dict[str, str] | None = None) -> float:
    """Of the process and its workers together. Sampling slows it, so this run is not timed."""
    peak = 0
    with psutil.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.02)
    return peak / 1e6


def cpu_so_far() -> float:
    """The CPU seconds of every process that this one has started and seen end."""
    times = os.times()
    return times.children_user + times.children_system


def medians(rounds: int, cases: dict[str, Callable[[], float]]) -> Times:
    times = defaultdict(list)
    for _ in range(rounds):
        for name, case in cases.items():
            before = cpu_so_far()
            times[name].append(case())
            times[f"{name} CPU"].append(cpu_so_far() - before)
    return {name: median(each) for name, each in times.items()}


def measure_corpus(root: Path, pages: int, rounds: int, tools: list[str]) -> Times:
    write_corpus(root, pages)
    ours = root / "wardenpress"
    table = min((ours / "tables").rglob("*.yaml"))

    def edit() -> float:
        table.write_text(table.read_text().replace('  2: ["', f'  2: ["new{time.time_ns()} '))
        return seconds(BUILD, ours)

    def from_cold(tool: str) -> Callable[[], float]:
        return lambda: seconds(COMMANDS[tool], cold(root / tool))

    cases = {tool: from_cold(tool) for tool in tools}
    found = medians(rounds, {**cases, "unchanged": lambda: seconds(BUILD, ours), "edited": edit})
    for tool in ("wardenpress", "hugo"):
        found[f"{tool} MB"] = peak_megabytes(COMMANDS[tool], cold(root / tool))
    print(f"{pages:,} pages:", ", ".join(f"{name} {value:.2f}" for name, value in found.items()))
    return found


def measure_shipped(root: Path, rounds: int) -> Times:
    for name in ("content", "tables"):
        shutil.copytree(bundled(name), root / name)
    shutil.copy(bundled("wardenpress.yaml"), root)
    table = min((root / "tables").rglob("weather.yaml")).relative_to(root).as_posix()
    imports = "import wardenpress.cli, wardenpress.pipeline.project, wardenpress.read.page.file"
    cases = {
        "imports": lambda: seconds([sys.executable, "-c", imports], root),
        "check": lambda: seconds([*WARDENPRESS, "check"], root),
        "roll": lambda: seconds([*WARDENPRESS, "roll", table], root),
    }
    found = medians(rounds * 3, cases) | {"serve": serve_delay(root, table, rounds * 3)}
    print("Shipped rules:", ", ".join(f"{name} {value:.2f}" for name, value in found.items()))
    return found


def serve_delay(root: Path, table: str, rounds: int) -> float:
    """From saving a table to its new title showing in Chromium."""
    from playwright.sync_api import sync_playwright

    from wardenpress.pipeline.project import open_project

    catalog = open_project(root).catalog
    summary = next(each for each in catalog.tables() if each.file == table)
    text, delays = (root / table).read_text(encoding="utf-8"), []
    command = [*WARDENPRESS, "serve", "--port", "0"]
    with (
        subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            address = next(line for line in server.stdout or () if "http://" in line).split()[2]
            tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            tab.goto(address + catalog.home(summary.id).url)
            for number in range(rounds):
                time.sleep(0.5)
                start = time.perf_counter()
                edited = text.replace("title: ", f"title: Edit{number} ", 1)
                (root / table).write_text(edited, encoding="utf-8")
                tab.wait_for_function(f"document.body?.textContent.includes('Edit{number}')")
                delays.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return median(delays)


def measure_growth(root: Path, rounds: int) -> Times:
    """Ten times the rows, and ten times the chain: check, build and roll."""

    def case(shape: str, size: int) -> Callable[[], float]:
        folder = root / f"{shape}-{size}"
        (folder / "tables").mkdir(parents=True)
        if shape == "rows":
            rows = "".join(f"  {n}: Row {n}\n" for n in range(1, size + 1))
            (folder / "tables/t0.yaml").write_text(f"roll: d{size}\nrows:\n{rows}")
        for n in range(size if shape == "chain" else 0):
            onward = f"((t{n + 1}))" if n + 1 < size else "end"
            (folder / f"tables/t{n}.yaml").write_text(f"rows:\n- Link {n}, {onward}\n")
        roll = [*WARDENPRESS, "roll", "t0"]
        return lambda: seconds(roll, cold(folder)) + seconds(BUILD, folder)

    sizes = [("rows", 1_000), ("rows", 10_000), ("chain", 100), ("chain", 1_000)]
    found = medians(rounds, {f"{shape} {size}": case(shape, size) for shape, size in sizes})
    print("Roll and build:", ", ".join(f"{name} {value:.2f}" for name, value in found.items()))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    print("Median seconds, and peak megabytes")
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (
            measure_corpus(Path(scratch, str(pages)), pages, rounds, list(COMMANDS))
            for pages in (200, 2_000)
        )
        shipped = measure_shipped(Path(scratch, "shipped"), rounds)
        growth = measure_growth(Path(scratch, "growth"), rounds)
    ours = large["wardenpress"]
    for name, ratio in [
        ("Cold build / Hugo", ours / large["hugo"]),
        ("Cold build / MkDocs Material", ours / large["mkdocs"]),
        ("2,000 pages / 200 pages", ours / small["wardenpress"]),
        ("Peak memory / Hugo", large["wardenpress MB"] / large["hugo MB"]),
        ("One table edited / cold", large["edited"] / ours),
        ("Nothing changed / cold", large["unchanged"] / ours),
        ("check / start-up with imports", shipped["check"] / shipped["imports"]),
        ("roll / start-up with imports", shipped["roll"] / shipped["imports"]),
        ("10,000 rows / 1,000", growth["rows 10000"] / growth["rows 1000"]),
        ("Chain of 1,000 / 100", growth["chain 1000"] / growth["chain 100"]),
    ]:
        print(f"{name:32}{ratio:6.2f}")


if __name__ == "__main__":
    main()
