"""Themes, an author's fonts and other scripts, read back from PDFs."""

import subprocess
import unicodedata
from pathlib import Path

import pytest
from paper import Pdf

from wardenpress.read.fonts import installed_font

pytestmark = pytest.mark.usefixtures("pdfs")


def regular(family):
    font = installed_font(family)
    return font.installed_file(font.faces[0].path)


def cjk_font():
    """`scripts/ensure cjk-font` installs one."""
    command = ["fc-list", "--format=%{file}\n", ":charset=5929 3042 9f99"]
    files = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return min(map(Path, files), key=lambda file: file.stat().st_size).read_bytes()


def screen(project, settings, rows, files=()):
    table = f"title: Sky\nrows: {rows}"
    folder = project({"wardenpress.yaml": settings, "tables/a.yaml": table, **dict(files)})
    result = folder.run("screen", "a", "-o", folder.root / "a.pdf")
    assert result.exit_code == 0 and "warning" not in result.output, result.output
    return Pdf(folder.root / "a.pdf")


def families(pdf):
    return {name.partition("+")[2].split("-")[0] for name in pdf.fonts}


@pytest.mark.parametrize(
    ("theme", "fonts"),
    [
        ("grimoire", {"Crimson", "Spectral"}),
        ("storybook", {"Alegreya", "Lobster"}),
        ("starport", {"Barlow", "Chakra"}),
    ],
)
def test_a_screen_is_whole_in_each_themes_own_fonts(project, theme, fonts):
    rows = [f"Rain {n} falls on the long grey marsh, and the eels come up" for n in range(12)]
    pdf = screen(project, f"theme: {theme}", rows)
    assert families(pdf) == fonts
    assert pdf.lacks(rows) == [] and pdf.misprints() == []


def test_the_credits_name_the_fonts_that_the_text_needed(project):
    settings = "papers: [a4]\nbooklet: true\nauthor: M. Crow\ntheme: starport\n"
    files = {
        "wardenpress.yaml": settings + "fonts: {heading: marsh.ttf}",
        "content/marsh.ttf": regular("Cardo"),
        "content/index.md": "# Fen\n\nПогода is weather.\n",
    }
    pdf = Pdf(project(files).build("--strict") / "print/booklet-a5.pdf")
    assert "in Barlow Semi Condensed, Source Sans Pro and Cardo." in pdf.text
    assert families(pdf) == {"Barlow", "Source", "Cardo"}
    assert pdf.reader.metadata.author == "M. Crow"


def test_chinese_and_japanese_print_in_the_authors_font(project):
    rows = ["天气晴朗，龙在山上飞。" * 6, "あらしが近づいている"]
    settings = "language: ja\nfonts: {text: cjk.ttf}"
    assert screen(project, settings, rows, {"content/cjk.ttf": cjk_font()}).lacks(rows) == []


@pytest.mark.parametrize(
    ("language", "font", "word"), [("ar", "Amiri", "مطر"), ("he", "Cardo", "גשם")]
)
def test_a_right_to_left_table_starts_on_the_right(project, language, font, word):
    settings = f"language: {language}\nfonts: {{text: own.ttf}}"
    pdf = screen(project, settings, [word, "Fog", "Hail"], {"content/own.ttf": regular(font)})
    assert set(word) <= set(unicodedata.normalize("NFKC", pdf.text))
    assert pdf.word("2")["x0"] > pdf.word("Fog")["x1"]
    assert pdf.misprints() == []
