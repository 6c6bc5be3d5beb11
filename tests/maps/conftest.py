"""A small region with the shipped hex rules, and a way to tap it."""

import shutil

import pytest
from support import REPOSITORY

from wardenpress.model.maps.grid import parse_hex
from wardenpress.pipeline.build import Options, build
from wardenpress.render.maps.geometry import centre

FENS = """\
title: The Fens
grid: |
  P P J J P P
  P H J S W P
  P P P P W W
legend: {P: plains, J: jungle, H: hills, S: swamp, W: water}
roads: [0101-0201-0302]
places:
  "0302": {name: Eelmarket, icon: village, text: Stilt houses and 2d6 ferries.}
  "0402": {name: The drowned bell, icon: ruin, hidden: true, text: It tolls at dusk.}
journey: hex/journey
"""
ENCOUNTERS = """\
choice: terrain
rows: {Plains: Drovers, Jungle: Boar, Hills: Goats, Swamp: Leeches}
"""
_ON_SCREEN = """(svg, [x, y]) => {
  svg.closest(".map-window").scrollIntoView({ block: "center", behavior: "instant" });
  return new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON();
}"""


@pytest.fixture(scope="session")
def fens_site(tmp_path_factory):
    root = tmp_path_factory.mktemp("fens")
    for folder in ("content/hex", "tables/hex"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    for file in root.glob("content/hex/*.map.yaml"):
        file.write_text(file.read_text("utf-8").replace("\njourney:", "\n#"), "utf-8")
    (root / "content/fens.map.yaml").write_text(FENS, "utf-8")
    (root / "tables/encounters.yaml").write_text(ENCOUNTERS, "utf-8")
    (root / "wardenpress.yaml").write_text("edition: warden", "utf-8")
    problems = []
    build(root, Options(root / "site", pdf=False), problems.append)
    assert (root / "site/fens-map.html").exists(), problems
    return root / "site"


@pytest.fixture
def tap(tab):
    def tap_hexes(*numbers):
        for number in numbers:
            drawing = tab.locator(".map-sheet .hex-map:visible")
            point = drawing.evaluate(_ON_SCREEN, centre(parse_hex(number)))
            tab.mouse.click(point["x"], point["y"])

    return tap_hexes
