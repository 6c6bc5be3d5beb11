import io
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from fontTools.ttLib import TTFont
from paper import Pdf, screen_of, table
from PIL import Image
from support import snapshot

from wardenpress.model.look import SOURCE_SERIF
from wardenpress.press.engine import install_line

SCREEN = {"content/fen/a.screen.yaml": "title: Marsh\npanels: 1\nblocks: [finds, notes.md]"}
FILES = {
    **SCREEN,
    "wardenpress.yaml": "language: fr\npapers: a4\nrule_sets:\n fen: {title: Fen, credit: By *us*}",
    "tables/fen/finds.yaml": table("Finds", ["Eels", "A bell"]),
    "content/fen/notes.md": "# Notes\n\nMind the `mud`.",
}


def test_each_has_fonts_bookmarks_title_language_tags_and_credit(project):
    files = sorted((project(FILES).build() / "print").iterdir())
    names = ["fen-a-screen-a4.pdf", "fen-booklet-a5.pdf", "fen-booklet-imposed-a4.pdf"]
    assert [file.name for file in files] == names
    for pdf, title in zip(map(Pdf, files), ("Marsh", "Fen", "Fen"), strict=True):
        root = pdf.reader.root_object
        assert (pdf.reader.metadata.title, root["/Lang"]) == (title, "fr")
        assert root["/MarkInfo"]["/Marked"]
        assert root["/StructTreeRoot"]["/K"][0]["/K"]
        assert pdf.bookmarks
        assert "By us" in pdf.text
        assert all("Source" in name and embedded for name, embedded in pdf.fonts.items())


def test_the_same_project_gives_the_same_bytes(project):
    first, second = (snapshot(project(FILES).build() / "print") for _ in range(2))
    assert first == second


def test_letters_of_many_languages_are_embedded_and_the_rest_are_named(project):
    page = "# B\n\nOne\nand ★\n\n| A | B |\n| - | - |\n| &harr; | x |"
    rows = ["Plain", "Příšery őrök Łódź Погода ☐ ⚄", "'*Погода* 龍 ⚄'"]
    folder = project({"tables/a.yaml": table("Погода", rows), "content/b.md": page})
    path = folder.root / "a.pdf"
    result = folder.run("screen", "a", "b.md", "-o", path)
    assert result.exit_code == 0
    assert sorted(line for line in result.output.splitlines() if "missing-glyph" in line) == [
        "content/b.md:4: warning[missing-glyph]: the PDF fonts have no ★ (U+2605)",
        "content/b.md:8: warning[missing-glyph]: the PDF fonts have no ↔ (U+2194)",
        "tables/a.yaml:4: warning[missing-glyph]: the PDF fonts have no ⚄ (U+2684)",
        "tables/a.yaml:5: warning[missing-glyph]: the PDF fonts have no 龍 (U+9F8D)",
    ]
    pdf = Pdf(path)
    assert "Příšery őrök Łódź Погода ☐ ☐" in pdf.text
    assert pdf.word("Plain")
    assert all("Source" in name for name in pdf.fonts)


def test_a_font_in_the_project_supplies_what_the_others_lack(project):
    with TTFont(
        io.BytesIO(SOURCE_SERIF.installed_file("files/SourceSerifPro-Regular.ttf"))
    ) as font:
        for each in font["cmap"].tables:
            each.cmap = {ord("⚄"): "five"} if each.isUnicode() else {}
        font.save(data := io.BytesIO())
    css = "@font-face { font-family: Dice; src: url(dice.ttf) }"
    files = {"content/dice.ttf": data.getvalue(), "templates/print/custom.css": css}
    folder = project({**files, "tables/a.yaml": table("A", ["Five ⚄", "Six ⚅"])})
    result = folder.run("screen", "a", "-o", folder.root / "a.pdf")
    assert re.findall(r"have no (.)", result.output) == ["⚅"]
    assert "Five ⚄ 2 Six ☐" in Pdf(folder.root / "a.pdf").text


def test_a_character_missing_from_a_drawing_is_named_too(project):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">{}</svg>'
    files = {"content/a.svg": drawing.format('<text y="20">★</text>'), "content/a.md": "![](a.svg)"}
    folder = project(files)
    assert "have no ★" in folder.run("screen", "a.md", "-o", folder.root / "a.pdf").output


def test_an_amount_stays_on_one_line_and_is_found_as_typed(project):
    sentence = "It costs +1 Watch on 1–3 with STR 12 now."
    css = "".join(f"p:nth-child({n}) {{ width: {4 + n}em }}" for n in range(1, 13))
    page = "# A\n\n" + f"{sentence}\n\n" * 12
    folder = project({"content/a.md": page, "templates/print/custom.css": css})
    pdf = screen_of(folder, "a.md", "--portrait", "--paper", "a4")
    lines = pdf.reader.pages[0].extract_text()
    assert [lines.count(each) for each in ("+1 Watch", "1–3", "STR 12")] == [12] * 3
    assert lines.count(sentence) < 12


def test_an_authors_text_stays_text(project):
    rows = ["<the ferryman>", "</script>", "{{ 7*7 }}", "a | b", "2d6*10 gp and 1d4*5 sp"]
    folder = project({"tables/a.yaml": table("<b>&", [f"'{row}'" for row in rows])})
    text = screen_of(folder, "a", "--title", "</style><i>").text
    assert [each for each in (*rows[:4], "<b>&", "</style><i>") if each not in text] == []


def test_a_line_that_just_fits_before_bold_text_is_not_broken_after_its_first_word(project):
    page = "# A\n\n" + "Anyone who sleeps and wakes with **leeches** is slow.\n\n" * 14
    css = "".join(f"p:nth-child({n}) {{ width: {14 + n / 12}em }}" for n in range(1, 15))
    folder = project({"content/a.md": page, "templates/print/custom.css": css})
    (words,) = screen_of(folder, "a.md", "--portrait", "--paper", "a4").words
    tops = [[word["top"] for word in words if word["text"] == text] for text in ("Anyone", "who")]
    assert len(tops[0]) == 14
    assert tops[0] == tops[1]


@pytest.fixture
def watched_host():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_pictures_from_outside_are_reported_and_never_read(project, tmp_path, watched_host):
    host, asked = watched_host
    picture, outside = io.BytesIO(), tmp_path / "outside.png"
    Image.new("RGB", (9, 9)).save(picture, "PNG")
    outside.write_bytes(picture.getvalue())
    addresses = ["../../../outside.png", "linked.png", f"{host}/a.png", "drawing.svg", "torn.png"]
    inner = "".join(
        f'<image href="{each}" width="9" height="9"/>'
        for each in (outside.as_uri(), f"{host}/b.png")
    )
    folder = project(
        {
            **FILES,
            "content/fen/notes.md": "# Notes\n"
            + "".join(f"\n![x]({each})\n" for each in addresses),
            "content/fen/drawing.svg": f'<svg xmlns="http://www.w3.org/2000/svg">{inner}</svg>',
            "content/fen/torn.png": b"no picture",
            "templates/print/custom.css": f"h1 {{ background: url({host}/c.png) }}",
        }
    )
    (folder.root / "content/fen/linked.png").symlink_to(outside)
    result = folder.run("build")
    assert result.exit_code == 0
    assert asked == []
    for name in ("outside.png", "linked.png", "a.png", "b.png", "c.png", "torn.png"):
        assert any(name in line for line in result.output.splitlines() if "warning[" in line), name
    for file in (folder.output / "print").iterdir():
        assert not any(len(page.images) for page in Pdf(file).reader.pages)


@pytest.mark.parametrize(
    "css",
    [
        "td { text-indent: -90pt }",
        ".block { height: 10pt }",
        "td { position: absolute; top: 60pt; left: 0 }",
        "tbody { position: absolute; top: 2000pt }",
    ],
)
def test_a_style_that_clips_or_overprints_is_overflow(project, css):
    folder = project({**FILES, "templates/print/custom.css": css})
    result = folder.run("screen", "fen/finds", "-o", folder.root / "a.pdf")
    assert result.exit_code == 1
    assert "error[overflow]" in result.output


def test_a_style_may_hide_text_on_purpose(project):
    folder = project({**FILES, "templates/print/custom.css": "thead { display: none }"})
    assert "Result" not in screen_of(folder, "fen/finds").text


def test_without_pango_only_the_pdfs_fail(project, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('advice')\nraise OSError('no libpango')")
    folder, environment = project(FILES), {**os.environ, "PYTHONPATH": str(tmp_path)}

    def run(*arguments):
        command = [sys.executable, "-m", "wardenpress", "-C", folder.root, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)

    assert run("check").returncode == 0
    for result in (run("build"), run("screen", "fen/finds"), run("check", "--print")):
        assert result.returncode == 2
        assert "PDFs need the Pango library" in result.stderr
        assert "advice" not in result.stdout
        assert "Traceback" not in result.stderr
    assert (folder.output / "fen/notes.html").exists()


@pytest.mark.parametrize(
    ("names", "start"),
    [
        (["linux", "linuxmint", "ubuntu", "debian"], "sudo apt install libpango-1.0-0"),
        (["linux", "rocky", "rhel", "fedora"], "sudo dnf"),
        (["darwin"], "brew"),
        (["win32"], "pacman -S mingw"),
    ],
)
def test_the_install_line_suits_the_system(names, start):
    assert install_line(names).startswith(start)
