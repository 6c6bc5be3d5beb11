"""Each theme in a browser."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

GAME = {
    "content/index.md": """
        # Home

        Roll 2d6 on [loot](index.md).

        ## Finds

        > [!note] Lanterns
        > One burns for [a Watch](index.md).

        ![[loot]]
    """,
    "tables/loot.yaml": "title: Loot\nwhen: At dawn\nrows: ['[Coins](index.md), d6', Gems]",
}


@pytest.mark.parametrize(
    "settings",
    [
        "theme: grimoire",
        "theme: storybook",
        "theme: starport",
        "theme: grimoire\naccent: '#ff0'\ncolours: {paper: '#00f', heading: '#0ff'}",
    ],
)
def test_axe_finds_nothing_in_light_or_dark(project, tab, settings):
    output = project({**GAME, "wardenpress.yaml": settings}).build("--no-pdf", "--strict")
    tab.goto((output / "index.html").as_uri())
    tab.get_by_role("button", name="More for Loot").click()
    tab.get_by_label("Your dice for Loot", exact=True).fill("1")
    tab.get_by_role("button", name="Roll Loot", exact=True).first.click()
    for scheme, width in (("light", 1280), ("dark", 360)):
        tab.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        tab.set_viewport_size({"width": width, "height": 800})
        found = Axe().run(tab).response["violations"]
        assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == []
        assert tab.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0


@pytest.mark.parametrize(("theme", "scheme"), [("classic", "dark"), ("starport", "light")])
def test_a_black_logo_shows_on_a_dark_bar(project, tab, theme, scheme):
    logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M3 3h3v3H3z"/></svg>'
    files = {"wardenpress.yaml": f"theme: {theme}\nlogo: logo.svg", "content/logo.svg": logo}
    tab.emulate_media(color_scheme=scheme)
    tab.goto((project({**GAME, **files}).build("--no-pdf") / "index.html").as_uri())
    shown = Image.open(io.BytesIO(tab.locator(".brand img").screenshot())).convert("L")
    middle = shown.height // 2
    assert shown.getpixel((3, middle)) - shown.getpixel((shown.width // 2, middle)) > 200


def test_a_right_to_left_site_is_mirrored(project, tab):
    output = project({**GAME, "wardenpress.yaml": "language: he"}).build("--no-pdf")
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.goto((output / "index.html").as_uri())
    parts = (".menu", "main", "td >> nth=0", "tbody th >> nth=0")
    menu, text, result, total = (tab.locator(each).bounding_box()["x"] for each in parts)
    assert menu > text and total > result
    assert tab.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
