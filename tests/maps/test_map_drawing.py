"""A map on the site and on paper."""

import re
from itertools import combinations

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import HexMap, MapPlace, Terrain
from wardenpress.model.maps.symbols import icons
from wardenpress.render.maps.geometry import around, bounds, centre
from wardenpress.render.maps.labels import ICON_HEIGHT, ICON_WIDTH, place_labels

HEXES = {Hex(c, r): Terrain("land", 1, "#ffffff", None) for c in range(1, 6) for r in range(1, 5)}


def map_files(columns, rows):
    grid = "\n".join(f"  {'P' * columns}" for _ in range(rows))
    places = '"0201": {name: <Eel> & co}\n  "0202": {name: Bell, text: Tolls, hidden: true}'
    text = f"grid: |\n{grid}\nlegend: {{P: plains}}\nplaces:\n  {places}\nstock: t"
    return {
        "wardenpress.yaml": "papers: [a5]",
        "content/m.map.yaml": text,
        "tables/t.yaml": "rows: [herd-((d1000))]",
    }


def pages_of(file):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file)]


@given(st.dictionaries(st.sampled_from(list(HEXES)), st.text("aW ", min_size=1, max_size=30)))
def test_labels_cover_no_icon_and_no_other_label(names):
    places = {at: MapPlace(1, name.strip(), icons()["ruin"]) for at, name in names.items()}
    region = HexMap("m", "M", "m", HEXES, places)
    boxes = [label.box for label in place_labels(region, bounds(list(HEXES)), players=False)]
    taken = [around(centre(at), ICON_WIDTH - 1, ICON_HEIGHT - 1) for at in places]
    assert not any(first.meets(second) for first, second in combinations(boxes + taken, 2))


def test_site_paper_and_command_agree_and_the_players_see_no_secret(project, pdfs):
    folder = project(map_files(3, 2))
    folder.build("--strict")
    output = folder.root / "output-warden"
    rolled = re.findall(r"herd-\d+", folder.run("map", "m").output)
    warden, players = (
        " ".join(pages_of(output / f"print/m-{name}-a5.pdf")) for name in ("map", "map-players")
    )
    page = (output / "m-map.html").read_text("utf-8")
    assert len(rolled) == 4
    assert re.findall(r"herd-\d+", warden) == re.findall(r"herd-\d+", page) == rolled
    assert all(word in warden for word in ("<Eel> & co", "Bell", "Tolls")) and "<Eel>" not in page
    assert "<Eel> & co" in players and not re.search("Bell|Tolls|herd|Hidden", players)


def test_a_large_map_is_tiled_and_no_hex_is_lost(project, pdfs):
    files = map_files(17, 11)
    files["content/m.map.yaml"] = files["content/m.map.yaml"].split("places")[0]
    sheets = pages_of(project(files).build("--strict") / "print/m-map-players-a5.pdf")
    numbers = {number for sheet in sheets for number in re.findall(r"\b\d{4}\b", sheet)}
    assert len(sheets) > 1 and all(f"of {len(sheets)}" in sheet for sheet in sheets)
    assert numbers == {f"{c:02}{r:02}" for c in range(1, 18) for r in range(1, 12)}


@pytest.mark.parametrize("path", ["roads", "rivers"])
def test_a_number_has_a_backing_only_where_a_path_runs_under_it(project, path):
    files = map_files(4, 3)
    files["content/m.map.yaml"] += f"\n{path}: [0401-0402-0403]"
    page = (project(files).build("--no-pdf", "--strict") / "m-map.html").read_text("utf-8")
    backing = re.search(r'(?s)<g class="number-backing".*?</g>', page)[0]
    corners = re.findall(r'x="([\d.]+)" y="([\d.]+)"', backing)
    numbers = [centre(Hex(4, row)) for row in (2, 3)]
    assert [(float(x) + 13, float(y) + 39) for x, y in corners] == numbers


def test_a_page_embeds_a_map_with_or_without_its_secrets(project):
    pages = {"content/all.md": "![[m]]", "content/open.md": "![[m.map.yaml|players]]"}
    game = project(map_files(3, 2) | pages | {"wardenpress.yaml": "edition: warden"})
    output = game.build("--no-pdf", "--strict")
    everything, public = ((output / f"{name}.html").read_text("utf-8") for name in ("all", "open"))
    assert "Bell" in everything and "0302" in public and "Bell" not in public
    assert '<a href="m-map.html?players=yes">' in public
