"""theme, author, fonts and colours: what is written, and what is reported."""

import re

import pytest

from wardenpress.model.look import is_right_to_left
from wardenpress.read.fonts import installed_font

PAGES = {"content/index.md": "# Home\n", "content/fen/index.md": "# Fen\n"}
CARDO = installed_font("Cardo").installed_file("files/Cardo-Regular.ttf")


def styles_of(output, page):
    (address,) = re.findall(r'stylesheet" href="(.*?)"', (output / page).read_text("utf-8"))
    return ((output / page).parent / address).read_text("utf-8")


def families(output):
    return {file.name.partition("-")[0] for file in (output / "wardenpress/fonts").iterdir()}


def test_a_page_loads_its_own_theme_and_the_output_has_only_fonts_in_use(project):
    settings = "theme: Grimoire\nauthor: M. Crow\nrule_sets: {fen: {theme: starport}}"
    output = project({**PAGES, "wardenpress.yaml": settings}).build("--no-pdf", "--strict")
    home, fen = styles_of(output, "index.html"), styles_of(output, "fen/index.html")
    assert "Crimson Text" in home and "Barlow" not in home
    assert "Barlow" in fen and "Crimson Text" not in fen
    assert families(output) == {"CrimsonText", "Spectral", "BarlowSemiCondensed", "ChakraPetch"}
    assert "By M. Crow" in (output / "fen/index.html").read_text("utf-8")


def test_changing_the_theme_removes_the_fonts_of_the_last(project):
    folder = project({**PAGES, "wardenpress.yaml": "theme: storybook"})
    folder.build("--no-pdf")
    output = folder.write({"wardenpress.yaml": "theme: classic"}).build("--no-pdf")
    assert families(output) == {"SourceSansPro", "SourceSerifPro"}


@pytest.mark.parametrize(
    "typed", ["fonts/My Font.ttf", r"content\fonts\my font.TTF", "My Font.ttf"]
)
def test_an_authors_font_takes_the_place_of_the_themes(project, typed):
    files = {"wardenpress.yaml": f"fonts:\n  heading: {typed}", "content/fonts/My Font.ttf": CARDO}
    output = project({**PAGES, **files}).build("--no-pdf", "--strict")
    assert 'url("../fonts/My%20Font.ttf")' in styles_of(output, "index.html")
    assert '--heading-font: "Cardo"' in styles_of(output, "index.html")
    assert (output / "fonts/My Font.ttf").read_bytes() == CARDO
    assert families(output) == {"SourceSansPro"}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("theme: grimoir", "Did you mean grimoire?"),
        ("fonts: {text: fonts/marhs.ttf}", "Did you mean fonts/marsh.ttf?"),
        ("fonts: {text: Papyrus}", "there is no font 'Papyrus'"),
        ("fonts: {text: cut.ttf}", "'cut.ttf' cannot be read as a font"),
        ("fonts: {text: page.ttf}", "'page.ttf' cannot be read as a font"),
        ("colours: {paper: beige}", "'beige' will not do for paper"),
    ],
)
def test_a_mistake_is_reported_on_its_line(project, line, said):
    fonts = {"fonts/marsh.ttf": CARDO, "cut.ttf": CARDO[:-9000], "page.ttf": b"<html>"}
    files = {f"content/{name}": data for name, data in fonts.items()}
    result = project({**PAGES, **files, "wardenpress.yaml": f"title: A\n{line}"}).run("check")
    assert result.exit_code == 1
    assert "wardenpress.yaml:2:" in result.output and said in result.output


def test_a_new_theme_is_a_folder_and_custom_styles_still_come_last(project):
    files = {
        "wardenpress.yaml": "theme: bog",
        "templates/themes/bog/theme.yaml": "accent: '#123456'\nfonts: {heading: Lobster Two}",
        "templates/themes/bog/site.css": "hr { mask: url(reed.svg) }\nb { mask: url(gone.svg) }",
        "templates/themes/bog/reed.svg": '<svg id="reed"/>',
        "templates/styles/site/custom.css": "h1 { background: url(../art/lost.png) }",
    }
    folder = project({**PAGES, **files})
    said = folder.run("build", "--no-pdf").output
    styles = styles_of(folder.output, "index.html")
    assert styles.index("svg id=%22reed%22") < styles.index("lost.png")
    assert "Lobster Two" in styles
    assert "#123456" in (folder.output / "index.html").read_text("utf-8")
    assert "bog/site.css:2: warning" in said and "custom.css:1: warning" in said
    assert "2 warnings" in said


def test_direction_follows_the_language_and_its_script():
    assert all(map(is_right_to_left, ["ar", "he-IL", "FA", "ku-Arab"]))
    assert not any(map(is_right_to_left, ["en", "hr", "ja", "sd-Deva", "arn"]))
