"""Reading, checking, drawing and printing maps of points."""

import re
from itertools import combinations

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import Pdf
from PIL import Image
from point_maps import COAST, JOURNEY, PICTURE, PLAN
from support import REPOSITORY

from wardenpress import limits
from wardenpress.model.maps.points import MapPath, MapPoint, PointMap
from wardenpress.model.maps.region import NO_TERRAIN, MapPlace
from wardenpress.render.maps.geometry import around
from wardenpress.render.maps.point_labels import Lettering
from wardenpress.render.maps.point_layout import drawn_centres, path_curves

FILE = "content/coast.map.yaml"


@pytest.fixture
def coast(project):
    files = {"content/journey.yaml": JOURNEY, "wardenpress.yaml": "papers: [a5]"}
    return lambda text=COAST: project(files | {FILE: f"{text}journey: journey\n"})


def drawing(file):
    return re.search(r'(?s)<svg class="hex-map point-map".*?</svg>', file.read_text("utf-8"))[0]


def pins(file):
    found = re.findall(
        r'(?s)<title>(.*?)</title>.*?"pin" cx="(\S+)" cy="(\S+)".*?>(\d+)</text>', drawing(file)
    )
    return {name: (int(number), float(x), float(y)) for name, x, y, number in found}


def test_the_command_lists_points_with_the_hidden_last_and_each_way_out(coast):
    folder = coast()
    shown = folder.json("map", "coast")
    names = ["Harbrook", "Gull Rock", "Saltmarsh", "Far Light", "The tomb"]
    assert [(each["number"], each["name"]) for each in shown["points"]] == [*enumerate(names, 1)]
    assert shown["points"][0]["text"] == "Nets and 3 boats."
    assert [each["hidden"] for each in shown["paths"]] == [False, False, False, True, False]
    lines = folder.run("map", "coast").output
    assert "to Far Light: medium, ascending\n" in lines and "to Gull Rock: medium\n" in lines


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line", "says"),
    [
        ("[Harbrook, Saltmarsh]", "[Harbrook, Saltmash]", "unknown-name", 10, "mean Saltmarsh?"),
        ("[Harbrook, Saltmarsh]", "[Harbrook]", "bad-value", 10, "two points"),
        ("[Harbrook, Saltmarsh]", "[Harbrook, harbrook]", "bad-value", 10, "to itself"),
        ("[Gull Rock, Far Light]", "[Gull Rock, Harbrook]", "unreachable", 7, "'Far Light'"),
        ("distance: medium", "distance: middling", "unknown-name", 13, "short, medium, long"),
        ("distance: medium", "distanse: medium", "unknown-key", 13, "Did you mean distance?"),
        ("distance: medium", "hiden: true", "unknown-key", 13, "hidden: true"),
        ("distance: medium", "secret: true", "unknown-key", 13, "hidden: true"),
        ("distance: medium", "text: ((1d4)) gulls", "bad-roll", 13, "plain dice"),
        ("[3, 1]", "[3, nan]", "bad-value", 7, "two numbers"),
        ("[3, 1]", "", "missing-key", 7, "at: [3, 2]"),
        ("[3, 1]", "[2, 1]", "overlap", 7, "stands on 'Gull Rock'"),
        ("[3, 1]", "[3, 1]\n  far light: [4, 4]", "bad-yaml", 8, "line 7"),
        ("title: The coast", "roads: [0101-0102]", "unknown-key", 1, "map of points"),
        ("title: The coast", "picture: plan.png", "broken-link", 1, "plan.png"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line_and_a_fix(coast, right, wrong, code, line, says):
    (problem,) = coast(COAST.replace(right, wrong)).problems()
    assert (problem["code"], problem["line"]) == (code, line) and says in problem["message"]


def test_too_many_points_are_refused(coast):
    text = "points:\n" + "".join(f"  p{n}: [{n}, 1]\n" for n in range(limits.MAP_POINTS + 1))
    assert [problem["code"] for problem in coast(text).problems()] == ["too-large"]


def test_points_with_no_text_are_stocked_for_their_terrain(project):
    points = "stock: finds\npoints: {A: {at: [1, 1], terrain: hills}, B: {at: [2, 1], text: Own}}"
    table = "choice: terrain\nrows: {Plains: Sheep, Hills: Cairn}"
    folder = project({FILE: f"{points}\npaths: [[A, B]]", "tables/finds.yaml": table})
    assert [each["text"] for each in folder.json("map", "coast")["points"]] == ["Cairn", "Own"]
    (folder.root / FILE).write_text(f"{points}\npaths: [[A, B]]".replace(", terrain: hills", ""))
    assert "has no terrain" in folder.problems()[0]["message"]


def test_the_players_map_is_drawn_as_if_the_hidden_point_had_never_been_written(coast):
    players = drawing(coast().build("--no-pdf", "--strict") / "coast-map.html")
    without = "".join(line for line in COAST.splitlines(True) if "tomb" not in line)
    assert players == drawing(coast(without).build("--no-pdf") / "coast-map.html")


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=2, max_size=14),
    st.text("aW ", min_size=1, max_size=30).filter(str.strip),
)
def test_no_label_covers_a_point_or_another_label(positions, name):
    points = {str(n): MapPoint(MapPlace(1), *at, NO_TERRAIN) for n, at in enumerate(positions)}
    paths = [MapPath(1, at, "0") for at in points if at != "0"]
    centres = drawn_centres(PointMap("m", "M", "m", points))
    curves, boxes = path_curves(paths, centres), [around(c, 64, 64) for c in centres.values()]
    lettering = Lettering(boxes, curves)
    texts = [lettering.name(name, box) for box in boxes]
    texts += [lettering.caption("", "long, trail", curve) for curve in curves]
    covers = [[box] for box in boxes] + [text.cover() for text in texts if text]
    assert len(covers) > len(boxes)
    assert not any(a.meets(b) for one, other in combinations(covers, 2) for a in one for b in other)


def test_a_path_bends_round_a_point_in_its_way_and_away_from_its_twin():
    centres = {"a": (0, 0), "b": (240, 0), "c": (480, 0)}
    one, other = path_curves([MapPath(1, "a", "c"), MapPath(2, "c", "a")], centres)
    assert sorted(round(curve.at(0.5)[1]) for curve in (one, other)) == [-53, 53]


def test_pins_stand_at_their_per_cent_of_a_plan_as_it_is_shown(project):
    folder = project({FILE: PLAN, "content/plan.svg": PICTURE})
    page = folder.build("--no-pdf", "--strict") / "coast-map.html"
    assert pins(page) == {"Gate": (1, 72, 180), "Hall": (2, 360, 90), "Well": (3, 648, 180)}
    assert '<a href="#place-hall"' in drawing(page) and 'id="place-hall"' in page.read_text("utf-8")
    sideways = Image.Exif()
    sideways[0x0112] = 6
    Image.new("RGB", (80, 40)).save(folder.root / "content/photo.jpg", exif=sideways)
    (folder.root / FILE).write_text(PLAN.replace("plan.svg", "photo.jpg"))
    assert pins(folder.build("--no-pdf") / "coast-map.html")["Gate"] == (1, 36, 360)


@pytest.mark.parametrize(
    ("text", "picture", "says"),
    [(PLAN.replace("90", "190"), PICTURE, "per cent"), (PLAN, "<svg/>", "viewBox")],
)
def test_a_pin_off_the_plan_and_a_plan_of_no_size_are_reported(project, text, picture, says):
    (problem,) = project({FILE: text, "content/plan.svg": picture}).problems()
    assert says in problem["message"]


def test_on_paper_pins_link_to_the_key_and_the_players_get_no_secret(project, pdfs):
    text = PLAN.replace("25%]}", "25%], hidden: true}")
    files = {
        FILE: text,
        "content/plan.svg": PICTURE.replace("</svg>", '<text y="30">Inked</text></svg>'),
    }
    output = project(files | {"wardenpress.yaml": "papers: [a5]\nedition: warden"}).build(
        "--strict"
    )
    (warden,), (players,) = (
        pypdfium2.PdfDocument(output / f"print/coast-{name}-a5.pdf")
        for name in ("map", "map-players")
    )
    whole, known = (page.get_textpage().get_text_range() for page in (warden, players))
    assert all(word in whole for word in ("Inked", "Barred", "Hall"))
    assert pypdfium2.raw.FPDFPage_GetAnnotCount(warden) >= 3 + 4
    assert re.findall(r"\d|Gate|Hall|Well|Inked|Barred", known) == ["1", "2", "Gate", "Well"]


def test_a_large_map_is_spread_over_sheets_that_between_them_name_every_point(project, pdfs):
    names = [f"Fort{n}x" for n in range(12)]
    points = "".join(f"  {name}: [{n}, {n % 2 / 2}]\n" for n, name in enumerate(names))
    files = {FILE: f"points:\n{points}paths: [{names}]", "wardenpress.yaml": "papers: [a5]"}
    pdf = pypdfium2.PdfDocument(project(files).build("--strict") / "print/coast-map-players-a5.pdf")
    text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert len(pdf) > 1 and all(name in text for name in names)


def test_the_maps_and_the_journey_in_the_manual_are_sound(project):
    manual = (REPOSITORY / "docs/point-maps.md").read_text("utf-8")
    files = dict(re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", manual))
    files[FILE] += "journey: journey\n"
    folder = project(files | {"content/art/crypt.png": ""})
    Image.new("RGB", (8, 4)).save(folder.root / "content/art/crypt.png")
    assert folder.problems() == []


@pytest.mark.parametrize("theme", ["classic", "storybook"])
def test_a_booklet_has_the_key_with_its_exits(project, pdfs, theme):
    settings_file = f"edition: warden\npapers: [a5]\ntheme: {theme}\nbooklet: {{}}"
    files = {FILE: COAST, "content/index.md": "# Coast\n\n![[coast]]"}
    output = project(files | {"wardenpress.yaml": settings_file}).build("--strict")
    pdf = pypdfium2.PdfDocument(output / "print/booklet-a5.pdf")
    assert "medium, ascending" in " ".join(page.get_textpage().get_text_range() for page in pdf)


def test_a_point_without_text_is_level_with_its_number_and_above_its_exits(project, pdfs):
    points = "points: {Landing: {at: [1, 1]}, Attic: {at: [2, 1]}}"
    files = {
        "wardenpress.yaml": "papers: [a5]\nbooklet: true",
        "content/inn.map.yaml": f"{points}\npaths: [{{between: [Landing, Attic]}}]",
        "content/index.md": "# Inn\n\n![[inn]]",
    }
    book = Pdf(project(files).build("--strict") / "print/booklet-a5.pdf")
    lines = [line for page in book._pages for line in page.extract_text().splitlines()]
    assert "1 Landing|To 2 Attic|2 Attic|To 1 Landing" in "|".join(lines).replace("\xa0", " ")
