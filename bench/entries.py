"""2,000 entries against 200: building them, and changing a filter on a slowed phone."""

import random
import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from corpus import Words
from playwright.sync_api import sync_playwright
from sites import BUILD, cold, cpu_so_far, peak_megabytes

SIZES, ROUNDS = (200, 2_000), 3
BUILD_TARGET, FILTER_TARGET_MS, SLOWDOWN = 11, 100, 4
TERRAINS = ("Swamp", "Woods", "Hills", "Moor", "Coast", "Caves")
# The timer fires once the frame that shows the change has been drawn.
_CHANGE = """async ([selector, value]) => {
  const control = document.querySelector(selector);
  const start = performance.now();
  if (value === null) control.click();
  else Object.assign(control, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
_IS_SETTLED = """() => document.querySelector(".stat-blocks").childElementCount ==
  Number(document.querySelector(".tally").textContent.match(/\\d+/)?.[0] ?? 0)"""
CHANGES = [
    *((f"input[value={each}]", None) for each in (*TERRAINS[:2], *TERRAINS[:2])),
    *((".by-range input", each) for each in ("12", "")),
    *((".collection input[type=search]", each) for each in ("a", "d8", "")),
]


def write_project(folder: Path, size: int) -> None:
    """A bestiary, a table for each terrain, and encounters that link to every entry."""
    chance = random.Random(size)
    words = Words()
    names = [f"Beast {number}" for number in range(size)]
    bestiary = ['line: "{HP} HP, {Attack}"', "track: HP", "entries:"]
    for name in names:
        stats = (f"{label}: {chance.randint(1, 18)}" for label in ("HP", "STR", "DEX", "WIL"))
        bestiary += [f"  {name}:", *(f"    {each}" for each in stats)]
        bestiary += [
            f"    Attack: claws (d{chance.choice((6, 8, 10))})",
            f"    Terrain: [{', '.join(chance.sample(TERRAINS, 2))}]",
            f"    text: {words(20)}",
        ]
    files = {
        "tables/bestiary.yaml": bestiary,
        "tables/met.yaml": ["rows:", *(f"- ((1d4)) [[{name}]]" for name in names)],
        "content/index.md": ["# Bestiary", "", "![[bestiary]]"],
    }
    for terrain in TERRAINS:
        files[f"tables/{terrain}.yaml"] = ["from: bestiary", f"where: {{Terrain: {terrain}}}"]
    for name, lines in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("\n".join(lines))


def build_seconds(folder: Path) -> float:
    cold(folder)
    before = cpu_so_far()
    subprocess.run(BUILD, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return cpu_so_far() - before


def filter_times(folder: Path) -> tuple[list[float], list[float]]:
    """On the clock when slowed, and then in the page's CPU time at full speed."""
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        tab = browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True)
        tab.goto((folder / "output/index.html").as_uri())
        tab.get_by_role("button", name="Filter").click()
        tab.get_by_label("Find in").focus()
        session = tab.context.new_cdp_session(tab)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def cpu_ms() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

        def measure(rate: int, change: tuple[str, str | None]) -> tuple[float, float]:
            session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            before = cpu_ms()
            costs = tab.evaluate(_CHANGE, change), cpu_ms() - before
            tab.wait_for_function(_IS_SETTLED, polling=200, timeout=120_000)
            tab.wait_for_timeout(300)
            return costs

        return [measure(SLOWDOWN, c)[0] for c in CHANGES], [measure(1, c)[1] for c in CHANGES]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            write_project(folder, size)
        memory = [peak_megabytes(BUILD, cold(each)) for each in folders]
        rounds = [[build_seconds(each) for each in folders] for _ in range(ROUNDS)]
        seconds = [median(each) for each in zip(*rounds, strict=True)]
        times = [filter_times(each) for each in folders]
    for size, cpu, peak, (slowed, work) in zip(SIZES, seconds, memory, times, strict=True):
        print(f"{size:,} entries: built in {cpu:.2f} CPU seconds and {peak:.0f} MB.")
        print(f"  A filter shows in {median(slowed):.0f} ms, and at worst {max(slowed):.0f} ms.")
        print(f"  At full speed it takes {median(work):.0f} ms of CPU, at worst {max(work):.0f}.")
    ratios = seconds[1] / seconds[0], memory[1] / memory[0]
    print(f"Time: {ratios[0]:.1f} times. Memory: {ratios[1]:.1f} times.")
    print(f"The targets are {BUILD_TARGET} times and {FILTER_TARGET_MS} ms at most.")
    raise SystemExit(max(ratios) > BUILD_TARGET or median(times[1][0]) > FILTER_TARGET_MS)


if __name__ == "__main__":
    main()
