"""Times the forecast of long journeys in Chromium, from a change of plan to its figures showing."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from wardenpress.pipeline.build import Options, build

TARGET_MS, ROUNDS = 500, 9
PLANS = [
    "bdp/journey.html#distance=long&path=wilderness&terrain=perilous&season=winter&pay=fatigue",
    "bdp/journey.html#distance=long&path=wilderness&terrain=perilous&season=winter&pay=time",
    "hex/journey.html#terrain=" + ",".join(["open", "difficult"] * 6),
    "cairn/journey.html#distance=long&path=wilderness&terrain=perilous&season=winter",
]
_TIME = """async (hash) => {
  const forecast = document.getElementById("forecast");
  const start = performance.now();
  location.hash = hash;
  await new Promise((changed) => addEventListener("hashchange", changed));
  do await new Promise(requestAnimationFrame);
  while (forecast.ariaBusy === "true");
  return performance.now() - start;
}"""


def main() -> None:
    slowest = 0.0
    with tempfile.TemporaryDirectory() as output, sync_playwright() as playwright:
        build(Path(__file__).parents[1], Options(Path(output), pdf=False), print)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for plan in PLANS:
            page, _, choices = plan.partition("#")
            times = []
            for _ in range(ROUNDS):
                with browser.new_page() as tab:
                    tab.goto(Path(output, page).as_uri())
                    times.append(tab.evaluate(_TIME, choices))
            print(f"median {median(times):4.0f} ms, slowest {max(times):4.0f} ms: {plan}")
            slowest = max(slowest, median(times))
    print(f"Each in a new tab, {ROUNDS} times. The target is {TARGET_MS} ms at most.")
    raise SystemExit(slowest > TARGET_MS)


if __name__ == "__main__":
    main()
