"""No control lies over anything or off the screen, at any width, in any theme or language.

To cover a new kind of page, add a line to PAGES. Each page is loaded once for each language, and
is then resized and given each theme's styles.
"""

import json
import re
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
import yaml
from support import REPOSITORY, Folder

WIDTHS = (320, 390, 1280)
MISPLACED = (Path(__file__).parent / "misplaced.js").read_text("utf-8").rstrip(";\n")
EVERY_MORE = ".roller .more"

# Each kind of page has an address, and then the steps that lead to each state to measure. A step
# is a selector, whose every match is pressed, or a selector and the text to type there.
PAGES = {
    "home": ("index.html", [], [".menu-button"]),
    "rule set": ("hex/index.html", []),
    "rules": ("bdp/events.html", [], [EVERY_MORE, ".roller .odds"]),
    "result": (
        "bdp/weather.html",
        [".roller .primary"],
        [(".search input", "weather")],
        [(".search input", ""), ".log-button"],
    ),
    "other tables": ("odd.html", [".roller .primary"], [EVERY_MORE]),
    "all tables": ("all-tables.html", []),
    "generator": ("bdp/on-the-way.html", [".roller .primary", EVERY_MORE]),
    "screen": ("bdp/wilderness-screen.html", [], [EVERY_MORE]),
    "cards": ("bdp/creatures-cards.html", []),
    "my screen": ("my-screen.html#from=bdp/wilderness", [], ["[data-view=play]"]),
    "my tables": ("my-screen.html", ["[data-view=tables]"]),
    "print a table": ("print-table.html#table=omens&home=odd.html", []),
    "print a sheet": ("bdp/journey-sheet.html", []),
    "backup": ("backup.html", []),
    "journey": ("bdp/journey.html", [], *[[".journey .primary:visible"]] * 3),
    "procedure": (
        "cairn/dungeon-tracker.html",
        [],
        *[[".journey .primary:visible"]] * 2,
        ["#show-plan"],
    ),
    "procedure on a map": ("bdp/mine-tracker.html", [".journey .primary:visible"]),
    "journey on a map": ("hex/journey.html", []),
    "map of points": ("bdp/tinners-moor-map.html", []),
    "map": ("hex/sallow-vale-map.html", []),
    "wrong address": ("404.html", []),
}

ODD_TABLES = {
    "content/odd.md": """
        # Tables of other kinds

        ## A heading that is long enough to fill two whole lines of a phone

        | d2 | Bird    | d2 | Fish  |
        | -- | ------- | -- | ----- |
        | 1  | Bittern | 1  | Tench |
        | 2  | Snipe   | 2  | Pike  |

        ![[omens]]

        ![[rumours]]

        ![[prices]]
    """,
    "tables/odd.yaml": """
        id: omens
        roll: cards
        choice: what the party asked the fortune teller
        columns: [Whether the road ahead is safe by night, Love]
        rows: {Red: [Yes, Soon], Black: [No, Never]}
        ---
        id: rumours
        title: Rumours that are heard in the taverns along the coast road
        unique: true
        rows: [The well is dry, The reeve lies]
        ---
        id: prices
        title: Prices at the autumn fair of Harbrook
        columns: [Price]
        rows: {Rope: [1 gp], Lamp: [2 gp]}
    """,
}
SETTLED = """async () => {
    const { inTurn, scriptLoads } = window.wardenpress?.bundles.site ?? {};
    const isBusy = () => document.querySelector("[aria-busy=true], .search.busy");
    do {
        if (inTurn) await Promise.all(scriptLoads.values()).then(() => new Promise(inTurn));
        await new Promise(requestAnimationFrame);
    } while (isBusy());
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
}"""
USE_STYLES = """(href) => new Promise((onload) => {
    const old = document.querySelector("link[href*='wardenpress/site'][rel=stylesheet], style");
    const link = document.createElement("link");
    old.replaceWith(Object.assign(link, {rel: "stylesheet", href, onload}));
})"""


def longer(text):
    """Each word is half as long again, since it is long words that cannot wrap."""
    return re.sub(r"(\{\w+\})|\w+", lambda m: m[1] or m[0] + m[0][: -(-len(m[0]) // 2)], text)


@pytest.fixture(scope="module", params=["english", "longer"])
def site(request, shipped, tmp_path_factory):
    """The shipped rules, which between them use every theme."""
    folder = Folder(tmp_path_factory.mktemp("layout")).write(ODD_TABLES)
    for name in ("content", "tables"):
        shutil.copytree(shipped.root / name, folder.root / name, dirs_exist_ok=True)
    shutil.copy(shipped.root / "wardenpress.yaml", folder.root)
    if request.param == "longer":
        strings = {}
        for file in (REPOSITORY / "templates/strings").iterdir():
            strings |= yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
        strings = {key: longer(text) for key, text in strings.items()}
        folder.write({"templates/strings/en.yaml": json.dumps(strings, ensure_ascii=False)})
    return folder.build("--no-pdf")


def take(tab, step):
    if isinstance(step, str):
        tab.locator(step).first.wait_for(state="attached")
        tab.locator(step).evaluate_all("(all) => all.forEach((each) => each.click())")
    else:
        tab.locator(step[0]).fill(step[1])
    tab.evaluate(SETTLED)


@pytest.mark.parametrize("kind", PAGES)
def test_no_control_is_misplaced(site, tab, kind):
    address, *states = PAGES[kind]
    themes = sorted(site.glob("wardenpress/site*.css"))
    assert len(themes) == len(list((REPOSITORY / "templates/themes").iterdir()))
    tab.emulate_media(reduced_motion="reduce")
    tab.goto(f"{site.as_uri()}/{address}")
    tab.evaluate(SETTLED)
    found = defaultdict(list)
    for steps in states:
        for step in steps:
            take(tab, step)
        for theme in themes:
            tab.evaluate(USE_STYLES, theme.as_uri())
            for width in WIDTHS:
                tab.set_viewport_size({"width": width, "height": 800})
                tab.evaluate(SETTLED)
                for fault in tab.evaluate(MISPLACED):
                    found[fault].append(f"{theme.stem} at {width}")
    faults = [f"{fault}: {', '.join(dict.fromkeys(where))}" for fault, where in found.items()]
    assert not faults, "\n".join(faults)


def test_what_is_misplaced_is_found(tab):
    tab.set_content("""
        <p>Title<button style="margin-left: -20px">Pin</button></p>
        <button style="position: fixed; left: 99%">Close</button>
    """)
    found = tab.evaluate(MISPLACED)
    assert found == ["button “Pin” lies over p “TitlePin”", "button “Close” is off the screen"]
