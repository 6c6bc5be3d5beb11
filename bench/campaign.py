"""Times a step of the tracker after a year of play against the first day, and weighs the year."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from wardenpress.pipeline.build import Options, build

JOURNEYS, ROUNDS, TARGET_RATIO, TARGET_CHARACTERS = 100, 15, 2, 1_000_000
_EXPOSE = "void Object.assign(window, ...Object.values(wardenpress.bundles))"
_SIZE = "Object.entries(localStorage).flat().join('').length"
# A step is played, saved, drawn and laid out. Each is undone, so that all start alike.
_TIME = """() => {
  const press = (key) => document.querySelector(`[data-key="${key}"]`).click();
  let spent = 0;
  for (let step = 0; step < 10; step++) {
    const start = performance.now();
    press("go");
    document.body.offsetHeight;
    spent += performance.now() - start;
    press("undo");
  }
  return spent / 10;
}"""


def _setting_out(browser: Browser, address: str, journeys: int) -> Page:
    tab = browser.new_page()
    tab.goto(address)
    tab.evaluate(_EXPOSE)
    tab.add_script_tag(path=Path(__file__).with_name("year.js"))
    tab.evaluate("playYear", journeys)
    tab.reload()
    for name in ("Plan", "Set out", "Begin the journey"):
        tab.get_by_role("button", name=name, exact=True).click()
    return tab


def main() -> None:
    is_missed = False
    with tempfile.TemporaryDirectory() as output, sync_playwright() as playwright:
        build(Path(__file__).parents[1], Options(Path(output), pdf=False), print)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for folder in ("bdp", "hex"):
            address = Path(output, folder, "journey.html").as_uri()
            tabs = [_setting_out(browser, address, count) for count in (0, JOURNEYS)]
            rounds = [[tab.evaluate(_TIME) for tab in tabs] for _ in range(ROUNDS)]
            first, last = map(median, zip(*rounds, strict=True))
            size = tabs[1].evaluate(_SIZE)
            print(f"{folder}: {first:.1f} ms, then {last:.1f} ms ({last / first:.2f}); {size:,}")
            is_missed |= last / first > TARGET_RATIO or size > TARGET_CHARACTERS
    print(f"The targets are a ratio of {TARGET_RATIO} and {TARGET_CHARACTERS:,} characters.")
    raise SystemExit(is_missed)


if __name__ == "__main__":
    main()
