"""A copied file holds what readers see of it, and nothing that its author cannot see."""

import base64
import re
from io import BytesIO
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps, ImageSequence, PngImagePlugin
from pypdf import PdfReader
from support import snapshot

from wardenpress.read.copies import public_copy

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
ORIENTATION, GPS = 0x0112, 0x8825
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">hush</x:xmpmeta>'
PIXELS = Image.frombytes("RGB", (48, 32), Random(1).randbytes(48 * 32 * 3))


def photo(kind, turn=6, **options):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif.update({ORIENTATION: turn, 0x010F: "hush", GPS: {1: "N", 2: (51.0, 30.0, 7.0)}})
    text.add_text("Comment", "hush")
    text.add_text("Title", "hush", zip=True)
    hidden = {"exif": exif.tobytes(), "xmp": XMP, "comment": b"hush", "pnginfo": text}
    PIXELS.save(file := BytesIO(), kind, icc_profile=PROFILE, **hidden, **options)
    data = file.getvalue()
    if kind == "JPEG":
        iptc, thumbnail = b"Photoshop 3.0\0hush", b"JFXX\0\x10\xff\xd8hush\xff\xd9"
        for marker, body in ((b"\xff\xed", iptc), (b"\xff\xe0", thumbnail)):
            data = data[:2] + marker + (len(body) + 2).to_bytes(2) + body + data[2:]
    return data if kind == "AVIF" else data + b"\xff\xd8 hush, after the end \xff\xd9"


def as_seen(data):
    frames = ImageSequence.Iterator(Image.open(BytesIO(data)))
    upright = (ImageOps.exif_transpose(each).convert("RGB") for each in frames)
    return [(each.size, each.tobytes()) for each in upright]


MOVING = {"save_all": True, "append_images": [ImageOps.flip(PIXELS)], "loop": 0}
PHOTOS = [
    *((kind, {}) for kind in ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "TIFF")),
    *((kind, MOVING) for kind in ("PNG", "WEBP", "GIF", "TIFF")),
    ("JPEG", {"progressive": True, "restart_marker_blocks": 1}),
    ("WEBP", {"lossless": True}),
]


@pytest.mark.parametrize("turn", [1, 6])
@pytest.mark.parametrize(("kind", "options"), PHOTOS)
def test_a_photo_looks_the_same_without_its_metadata(kind, options, turn):
    original = photo(kind, turn, **options)
    copy = public_copy(f"a.{kind}", original)
    assert b"hush" in original and b"hush" not in copy and b"zTXt" not in copy
    assert as_seen(copy) == as_seen(original)
    before, after = Image.open(BytesIO(original)), Image.open(BytesIO(copy))
    assert not after.getexif().get_ifd(GPS)
    for key in ("icc_profile", "loop"):
        assert after.info.get(key) == before.info.get(key)


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF", "AVIF"]), st.integers(0, 1200), st.binary())
def test_a_damaged_picture_is_still_copied(kind, place, junk):
    data = photo(kind)
    for damaged in (data[:place], data[:place] + junk + data[place + len(junk) :]):
        assert public_copy("a.png", damaged)[:2] == damaged[:2]


def test_no_file_of_a_build_holds_a_photos_metadata(project, pdfs):
    settings = "papers: [a4]\nlogo: me.jpg\nbooklet: {}"
    files = {"content/me.jpg": photo("JPEG"), "content/flat.png": photo("JPEG", 1)}
    page = "# Us\n\n![Me](me.jpg) ![Flat](flat.png)"
    output = project({**files, "wardenpress.yaml": settings, "content/a.md": page}).build()
    built = snapshot(output)
    assert "me.jpg" in built and not [path for path, data in built.items() if b"hush" in data]
    pages = PdfReader(output / "print/booklet-a5.pdf").pages
    assert {each.image.size for page in pages for each in page.images} == {(32, 48), (48, 32)}
    icon = ImageOps.invert(Image.open(output / "wardenpress/icon-192.png")).getbbox()
    assert icon[3] - icon[1] > icon[2] - icon[0]


EMBEDDED = f"data:image/jpeg;base64,{base64.encodebytes(photo('JPEG')).decode()}"
DRAWING = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!-- hush --><?xpacket hush?>
<!DOCTYPE svg [<!ENTITY svg "http://www.w3.org/2000/svg"><!-- hush -->]>
<svg xmlns="&svg;" xmlns:ink="http://www.inkscape.org/namespaces/inkscape" content="hush"
  xmlns:xlink="http://www.w3.org/1999/xlink" ink:export-filename="/home/hush/map.png">
<metadata>hush</metadata><ink:view label="hush"/>
<style><![CDATA[/* hush */ text > a {{ content: "/* seen */" }}]]></style>
<g ink:label="hush"
><title>Fen</title><text xml:space="preserve">Café &lt;!-- <!-- hush --></text></g>
<image xlink:href="{EMBEDDED.replace(chr(10), "&#10;")}"/></svg>"""


def embedded_photo(text):
    return base64.b64decode(re.search(r'base64,([^"]*)', text)[1])


def test_a_drawing_keeps_only_what_is_drawn():
    copy = public_copy("a.SVG", DRAWING.encode("latin-1")).decode()
    assert "hush" not in copy and "inkscape" not in copy and b"hush" not in embedded_photo(copy)
    assert '<title>Fen</title><text xml:space="preserve">Café &lt;!-- </text>' in copy
    assert '"/* seen */"' in copy and 'xmlns="http://www.w3.org/2000/svg"' in copy
    assert as_seen(embedded_photo(copy)) == as_seen(photo("JPEG"))


def test_a_drawing_that_is_not_well_formed_loses_its_comments():
    assert public_copy("a.svg", b"<svg><!-- a -- b --><metadata>c</metadata><g>") == b"<svg><g>"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250", "utf-16"])
def test_a_page_of_html_loses_only_its_comments(encoding):
    parts = [
        "<!doctype html>\r\n<P title='a > <!-- b -->'>Věž's 1 < 2",
        '<script>let a = "<!-- c -->"</script><textarea><!-- d --></TEXTAREA>',
        "<style>a { background: url(a/*.png) }</style>",
        "<svg><metadata/></svg>",
        "",
    ]
    page = "<!--\n<b>hush</b> -->".join(parts).replace("a {", "/* hush */a {") + "<!-- hush"
    assert public_copy("a.html", page.encode(encoding)) == "".join(parts).encode(encoding)


def test_a_photo_within_html_loses_its_metadata():
    copy = public_copy("a.htm", f'<img src="{EMBEDDED}">'.encode()).decode()
    assert embedded_photo(copy) == public_copy("a.jpg", photo("JPEG"))


def test_a_themes_drawing_loses_its_comments(project):
    files = {
        "wardenpress.yaml": "theme: bog",
        "templates/themes/bog/site.css": "body { background: url(reed.svg) }",
        "templates/themes/bog/reed.svg": '<svg id="bulrush"><!-- hush --></svg>',
    }
    built = b"".join(snapshot(project(files).build("--no-pdf")).values())
    assert b"bulrush" in built and b"hush" not in built


def test_a_file_with_nothing_to_remove_is_unchanged():
    for name, data in {"a.svg": b"<svg  a='1'></svg>", "a.txt": b"<!-- Seen -->"}.items():
        assert public_copy(name, data) == data
