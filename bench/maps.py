"""Large maps of hexes and of points against small ones: building them, and moving one."""

import argparse
import random
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from corpus import Words
from playwright.sync_api import Browser, sync_playwright

from wardenpress.pipeline.build import Options, build

SIDES = (10, 50)
BUILD_TARGET = (SIDES[1] / SIDES[0]) ** 2
POINTS, POINTS_TARGET = (20, 200), 11
FRAME_TARGET = 2
SLOWDOWN = 4
TERRAINS = {"P": "plains", "F": "forest", "H": "hills", "M": "mountains", "S": "swamp"}
_FRAMES = """async (gesture) => {
  const frame = document.querySelector(".map-window");
  const { x, y, width, height } = frame.getBoundingClientRect();
  const finger = (identifier, off) => new Touch(
    { identifier, target: frame, clientX: x + width / 2 + off, clientY: y + height / 2 });
  const pinch = (type, spread) => frame.dispatchEvent(
    new TouchEvent(type, { touches: [finger(0, -spread), finger(1, spread)], cancelable: true }));
  const times = [];
  pinch("touchstart", 40);
  for (let step = 0, last = await new Promise(requestAnimationFrame); step < 90; step++) {
    if (gesture === "pinch") pinch("touchmove", 40 + step);
    else frame.scrollBy(step < 45 ? 6 : -6, step < 45 ? 6 : -6);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  frame.dispatchEvent(new TouchEvent("touchend"));
  return times;
}"""


def write_project(root: Path, side: int) -> None:
    """Every hex is stocked, and one in twenty is a named place."""
    words, pick = Words(), random.Random(side)
    numbers = [f"{x:02}{y:02}" for x in range(1, side + 1) for y in range(1, side + 1)]
    rows = (" ".join(pick.choices(list(TERRAINS), k=side)) for _ in range(side))
    places = {at: words(2) for at in pick.sample(numbers, len(numbers) // 20)}
    roads = [f"01{y:02}-{side:02}{y + 3:02}" for y in range(2, side - 3, 6)]
    grid = "".join(f"  {row}\n" for row in rows)
    files = {
        "content/wide.map.yaml": f"grid: |\n{grid}legend: {TERRAINS}\nplaces: {places}\n"
        f"roads: {roads}\nstock: contents\n",
        "tables/contents.yaml": f"rows: {[words(8) for _ in range(20)]}\n",
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True)
        (root / name).write_text(text, encoding="utf-8")


def build_seconds(root: Path, side: int) -> float:
    write_project(root, side)
    start = time.perf_counter()
    build(root, Options(root / "site", pdf=False), lambda _: None)
    return time.perf_counter() - start


def points_seconds(root: Path, count: int) -> float:
    """In CPU time. Each point has a text, and paths with a terrain to two of its neighbours."""
    words, pick, across = Words(), random.Random(count), round(count**0.5)
    names = [f"{words(2)} {n}" for n in range(count)]
    points = {
        name: {
            "at": [round(each + pick.uniform(-0.3, 0.3), 2) for each in divmod(n, across)],
            "icon": "village",
            "text": f"{words(12)} ((1d6))",
        }
        for n, name in enumerate(names)
    }
    ways = {"distance": ["short", "long"], "path": ["road", "trail"], "land": [*TERRAINS.values()]}
    paths = [
        {"between": [names[n], names[other]]} | {k: pick.choice(v) for k, v in ways.items()}
        for n in range(count)
        for other in [n + across] + [n + 1] * bool((n + 1) % across)
        if other < count
    ]
    (root / "content").mkdir(parents=True)
    (root / "content/wide.map.yaml").write_text(f"points: {points}\npaths: {paths}", "utf-8")
    start = time.process_time()
    build(root, Options(root / "site", pdf=False), lambda _: None)
    seconds = time.process_time() - start
    assert (root / "site/wide-map.html").exists()
    return seconds


def frame_times(browser: Browser, site: Path) -> dict[str, float]:
    """For each gesture, the milliseconds within which nine frames in ten come."""
    with browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True) as tab:
        tab.goto((site / "wide-map.html").as_uri())
        session = tab.context.new_cdp_session(tab)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        slowest = {}
        for gesture in ("pinch", "pan"):
            tab.wait_for_timeout(1000)
            slowest[gesture] = quantiles(tab.evaluate(_FRAMES, gesture), n=10)[-1]
        return slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = range(parser.parse_args().rounds)
    with tempfile.TemporaryDirectory() as folder:
        build_seconds(Path(folder, "warming"), SIDES[0])
        times = [[build_seconds(Path(folder, f"{s}-{n}"), s) for s in SIDES] for n in rounds]
        timed = [[points_seconds(Path(folder, f"p{p}-{n}"), p) for p in POINTS] for n in rounds]
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            frames = [frame_times(browser, Path(folder, f"{side}-0/site")) for side in SIDES]
    small, large = map(median, zip(*times, strict=True))
    print(f"build  {small:.2f} s, {large:.2f} s: {large / small:.1f} times, of {BUILD_TARGET:.0f}")
    missed = large / small > BUILD_TARGET
    small, large = map(median, zip(*timed, strict=True))
    print(f"points {small:.2f} s, {large:.2f} s: {large / small:.1f} times, of {POINTS_TARGET}")
    missed |= large / small > POINTS_TARGET
    for gesture in frames[0]:
        small, large = (each[gesture] for each in frames)
        ratio = large / small
        print(f"{gesture:6} {small:.0f} ms, {large:.0f} ms: {ratio:.1f} times, of {FRAME_TARGET}")
        missed |= ratio > FRAME_TARGET
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
