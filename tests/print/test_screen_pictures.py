import io

import pypdfium2
import pytest
from paper import Pdf, table
from PIL import Image, ImageChops

RED = (200, 0, 0)


def screen(project, text):
    Image.new("RGB", (400, 400), RED).save(square := io.BytesIO(), "PNG")
    folder = project({"tables/finds.yaml": table("Finds", ["Eels", "A bell"])})
    folder.write({"content/fen/a.screen.yaml": f"papers: a5\n{text}"})
    (folder.root / "content/fen/old map.png").write_bytes(square.getvalue())
    return folder


def red_areas(path):
    """On each page, in whole millimetres: left, top, right and bottom."""
    for page in pypdfium2.PdfDocument(path):
        shown = page.render(scale=25.4 / 72).to_pil().convert("RGB")
        difference = ImageChops.difference(shown, Image.new("RGB", shown.size, RED))
        yield difference.convert("L").point(lambda value: value < 3).getbbox()


def test_art_fills_its_room_and_other_pictures_stay_whole(project):
    panels = """panels:
      - {players: true, art: old map.png}
      - {blocks: [finds], art: /fen/old map.png}
      - {blocks: [finds, "![The fen](old%20map.png)"]}"""
    output = screen(project, panels).build()
    pdf = Pdf(output / "print/fen-a-screen-a5.pdf")
    alone, below, whole = red_areas(pdf.path)
    assert alone == pytest.approx((7, 7, 203, 139), abs=2) and not pdf.texts[0]
    assert below[1] > pdf.word("bell")["bottom"] * 25.4 / 72
    assert (below[0], *below[2:]) == pytest.approx((7, 203, 139), abs=2)
    assert whole[2] - whole[0] == pytest.approx(whole[3] - whole[1], abs=2)
    assert whole[3] == below[3] and whole[3] - whole[1] > 40
    assert 'alt="The fen"' in (output / "fen/a-screen.html").read_text(encoding="utf-8")
    assert (output / "fen/old map.png").exists()


def test_among_a_number_of_panels_pictures_get_the_last(project):
    output = screen(project, "panels: 2\nblocks: [old map.png, finds]").build()
    pdf = Pdf(output / "print/fen-a-screen-a5.pdf")
    first, last = red_areas(pdf.path)
    assert pdf.page_of("Eels") == 1 and first is None and last[3] - last[1] > 100


def test_a_picture_that_is_not_there_is_named_with_its_line(project):
    result = screen(project, "panels:\n- blocks: [finds]\n  art: old mop.png").run("build")
    assert "a.screen.yaml:4" in result.output and "Did you mean old%20map.png" in result.output
    assert "Traceback" not in result.output
