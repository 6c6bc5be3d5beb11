"""Mends a written PDF's form fields, so that readers label, tick and fill them well."""

import re
from collections import Counter
from typing import Any

import pydyf

_FONT_NAME = re.compile(rb"/(\w+)(?= [\d.]+ Tf)")
_ANY_SCRIPT = b"Wingdings3"
"""Chrome and Edge use a field's font only for Western letters, unless it is listed under a dingbat
font's name. The name is only a key to the PDF's own list of fonts.
"""


def mend_fields(document: Any, pdf: Any) -> None:
    if not (form := pdf.catalog.get("AcroForm")):
        return
    # If readers were asked to redraw the fields, Poppler would show a ticked box as empty.
    del form["NeedAppearances"]
    fields = [referred_to(pdf, reference) for reference in form["Fields"]]
    _number_repeated_labels(fields)
    # A reader treats two fields of one name as one.
    for number, field in enumerate(fields, 1):
        field["T"] = pydyf.String(f"field-{number}")
    for font in document.fonts.values():
        if font.used_in_forms:
            _name_substituted_glyphs(pdf, font)
    _draw_ticks(pdf, [each for each in fields if each["FT"] == "/Btn"])
    if written := [each for each in fields if each["FT"] == "/Tx"]:
        _rename_font(referred_to(pdf, referred_to(pdf, form["DR"])["Font"]), written)


def referred_to(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def _number_repeated_labels(fields: list[Any]) -> None:
    """Fields that the templates label alike become "Party (1)", "Party (2)" and so on."""
    uses, seen = Counter(each["TU"].string for each in fields), Counter[str]()
    for field in fields:
        if uses[label := field["TU"].string] > 1:
            seen[label] += 1
            field["TU"] = pydyf.String(f"{label} ({seen[label]})")


def _name_substituted_glyphs(pdf: Any, font: Any) -> None:
    """WeasyPrint omits a form font's ligatures and figures, so they cannot be searched or read."""
    dictionaries = (each for each in pdf.objects if isinstance(each, pydyf.Dictionary))
    entry = next(
        each for each in dictionaries if each.get("BaseFont") == font.name and "ToUnicode" in each
    )
    lines = referred_to(pdf, entry["ToUnicode"]).stream
    named = {line[:6] for line in lines}
    end = lines.index(b"endcmap")
    lines[end:end] = [
        b"1 beginbfchar\n%b <%b>\nendbfchar" % (code, text.encode("utf-16-be").hex().encode())
        for glyph, text in font.to_unicode.items()
        if text and (code := b"<%04x>" % glyph) not in named
    ]


def _draw_ticks(pdf: Any, boxes: list[Any]) -> None:
    # With nothing to show for an empty box, Chrome draws a second outline in it.
    drawing = {"Type": "/XObject", "Subtype": "/Form", "BBox": pydyf.Array((0, 0, 1, 1))}
    pdf.add_object(blank := pydyf.Stream(extra=drawing))
    ticks: dict[tuple[Any, ...], bytes] = {}
    for states in (box["AP"]["N"] for box in boxes):
        # Boxes of one size and colour need only one drawing between them.
        own = referred_to(pdf, states["on"])
        states["on"], states["Off"] = (
            ticks.setdefault(tuple(own.stream), own.reference),
            blank.reference,
        )
        if states["on"] != own.reference:
            pdf.objects[own.number] = unused = pydyf.Dictionary()
            unused.number = own.number


def _rename_font(fonts: Any, fields: list[Any]) -> None:
    """The one that most fields use. It is embedded whole."""
    names = [_FONT_NAME.findall(each["DA"].string)[0] for each in fields]
    usual = Counter(names).most_common(1)[0][0]
    fonts[_ANY_SCRIPT.decode()] = fonts[usual.decode()]
    for field in fields:
        field["DA"] = pydyf.String(field["DA"].string.replace(usual, _ANY_SCRIPT))
