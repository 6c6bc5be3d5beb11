"""Times the refit of four dense panels on My screen, from a change to its pages showing."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from screen import write_project

from wardenpress.pipeline.build import Options, build

TARGET_MS, ROUNDS = 500, 9
_TIME = """async (paper) => {
  const select = document.querySelector("select[name=paper]");
  const start = performance.now();
  select.value = paper;
  select.dispatchEvent(new Event("change"));
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(".mine").ariaBusy === "true");
  return performance.now() - start;
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_project(Path(folder))
        build(Path(folder), Options(Path(folder, "output"), pdf=False), print)
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        tab = playwright.chromium.launch(executable_path=chromium).new_page()
        tab.set_default_timeout(120_000)
        tab.goto(Path(folder, "output/my-screen.html").as_uri() + "#from=dense")
        tab.wait_for_selector(".mine[aria-busy=false]")
        opened = tab.evaluate("performance.now()")
        counter = tab.context.new_cdp_session(tab)
        counter.send("Performance.enable", {"timeDomain": "threadTicks"})
        times = [tab.evaluate(_TIME, ("a4", "letter")[n % 2]) for n in range(ROUNDS)]
        metrics = counter.send("Performance.getMetrics")["metrics"]
        cpu = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        assert tab.locator(".leaf").count() == 4
    print(f"Opened from disk in {opened:.0f} ms.")
    print(f"Refitted {ROUNDS} times: median {median(times):.0f} ms, slowest {max(times):.0f} ms.")
    print(f"On average, each took {1000 * cpu / ROUNDS:.0f} ms of the page's CPU time.")
    print(f"The target is {TARGET_MS} ms at most.")
    raise SystemExit(median(times) > TARGET_MS)


if __name__ == "__main__":
    main()
