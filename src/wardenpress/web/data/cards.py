"""Samples of a list and of cards, which the browser fills with any table's results.

templates/scripts/print-table/samples.js has the types.
"""

from types import SimpleNamespace
from typing import Any

from markupsafe import Markup

from wardenpress import limits
from wardenpress.markup.cells import plain
from wardenpress.model.print.card_sheet import CardSheet, arrange, largest_type
from wardenpress.model.print.cards import LISTED_ROLLS, NAMED_SIZES, parse_size
from wardenpress.model.print.paper import NAMED_PAPERS, paper_named
from wardenpress.model.settings import Settings
from wardenpress.render.print_styles import styles_at
from wardenpress.render.theme import Theme
from wardenpress.web.data.rolls import Data

_PAIRS = [("-", "-")]


def cards_data(settings: Settings, theme: Theme) -> Data:
    macros = theme.macros("print/cards.html")
    # One arrangement serves every rule set, so it leaves room for the longest credit.
    credit = max((plain(each.credit) for each in (settings.root, *settings.rule_sets)), key=len)
    papers = list(map(paper_named, dict.fromkeys((*settings.papers, *NAMED_PAPERS))))
    sizes = {}
    for name in NAMED_SIZES:
        size = parse_size(name)
        assert size
        sheets = {paper.name: arrange(size, paper, credit) for paper in papers}
        sizes[name] = {paper: _sheet(macros, each) for paper, each in sheets.items() if each}
    fit = SimpleNamespace(size=10, title=1, spare=0, breaks_words=False)
    face = {"deck": "-", "corner": "-", "title": "-", "stats": _PAIRS, "fields": _PAIRS}
    face |= {
        "picture": "data:,",
        "title_label": "",
        "text": ["-"],
        "tallies": "-",
        "description": "",
    }
    entry = {"text": "-", "fields": _PAIRS, "meaning": "-"}
    listed = theme.render(
        "print/results.html",
        title="-",
        about="-",
        parts=[("", [entry])],
        columns=1,
        tallies=lambda _: "-",
    )
    return {
        "list": str(listed),
        "face": str(macros.face(face, "-", fit)),
        "sizes": sizes,
        "usualRolls": LISTED_ROLLS,
        "most": limits.CARDS,
        "styles": styles_at(theme, "browser/pages"),
    }


def _sheet(macros: Any, sheet: CardSheet) -> Data:
    places = [(*sheet.place(index, is_back=False), Markup()) for index in range(sheet.holds)]
    largest = largest_type(sheet.card)
    return {
        "width": sheet.width,
        "height": sheet.height,
        "holds": sheet.holds,
        "largest": largest,
        "hasCredit": sheet.credit_at != "card",
        "styles": str(macros.styles(sheet, largest)),
        "html": str(macros.sheet(sheet, places, False, "")),
    }
