"""The `booklet` key of wardenpress.yaml."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote

from wardenpress.codes import Code
from wardenpress.model.print.booklet import Booklet
from wardenpress.model.print.paper import MILLIMETRES
from wardenpress.model.problem import did_you_mean
from wardenpress.model.project.links import folders_above
from wardenpress.model.project.secrecy import Secret
from wardenpress.model.project.summary import Citation
from wardenpress.read.papers import PAPER
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Node, Pairs, Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    TEXTS,
    optional,
    unread,
    whole_number,
)

_PRESS_GUTTER = 4
_NARROWEST, _NARROWEST_IN_COLUMNS, _WIDEST = 70, 125, 600
_THICKEST_SPINE = 100
"""In millimetres."""
_LENGTH = re.compile(r"(\d*[.,]?\d+) ?(mm|cm|in)(?:ch|ches)?")


def _read_spine(reader: FieldReader, node: Node | None) -> float | None:
    """A number alone is refused, since shops give some spines in inches and some in millimetres."""
    typed = reader.text(node)
    if length := _LENGTH.fullmatch(re.sub('["”″]', "in", typed.lower())):
        thickness = float(length[1].replace(",", ".")) * MILLIMETRES[length[2]]
        if thickness == 0 or 1 <= thickness <= _THICKEST_SPINE:
            return thickness
    if node and typed:
        hint = f"Give it with its unit, such as 9mm or 0.35in. It may be 1 to {_THICKEST_SPINE} mm."
        reader.report(Code.BAD_VALUE, node, f"'{typed}' is not the thickness of a spine", hint)
    return None


class BookletKeys(Keys):
    size = Key(
        PAPER,
        "A page has this size, such as `a5` or `6x9in`. "
        "The width comes first, and must be 70 mm or more.",
    )
    columns = Key(
        whole_number(1, 1, 2),
        "The text is set in `1` or `2` columns. Two need a page that is 125 mm wide.",
    )
    cover = Key(
        TEXT, "This picture fills the front cover. The title hides about the top quarter of it."
    )
    cover_title = Key(
        optional(FLAG),
        "`false` leaves the title off the cover, for a picture that has its own lettering.",
    )
    back_cover = Key(
        TEXT,
        "This picture fills the back cover. "
        "The description and credits hide about the bottom third.",
    )
    pages = Key(
        unread(TEXTS.schema),
        "Only these pages and folders are printed, in this order, with the tables that they use.",
    )
    bleed = Key(FLAG, "`true` also makes a file for a print shop.")
    spine = Key(
        ValueType({"type": "string", "examples": ["9mm", "0.35in"]}, _read_spine),
        "The spine is this thick, such as `9mm` or `0.35in`. "
        "The cover is then also made in one piece.",
    )
    gutter = Key(
        optional(whole_number(0, 0, 20)),
        "This adds up to 20 mm to the inner margin. "
        "The default is 4 with `bleed` or `spine`, and otherwise 0.",
    )
    signature = Key(
        whole_number(0, 4, 400),
        "This many pages are folded together, such as `16`. It must be a multiple of 4.",
    )
    secret = Key(FLAG, "`true` keeps the booklet out of the players' edition.")


BOOKLET = unread({"anyOf": [FLAG.schema, {"$ref": BookletKeys}]})


def read_booklet(
    keys: Keys, folder: str, files: Mapping[str, str | None], citations: list[Citation]
) -> Booklet | None:
    """`keys` are a rule set's. The files that its booklet names are added to `citations`."""
    reader, node = keys.reader, keys.nodes.get("booklet")
    if not isinstance(node, Pairs):
        return Booklet() if (reader.flag(node) if node else folder) else None
    own = BookletKeys(reader, node)
    if own.secret:
        line = own.nodes["secret"].line
        reader.secrets.append(Secret(reader.file, line, "booklet", folder, "it says secret: true"))
        if reader.cut:
            return None
    finder = _Finder(own, folder, files, citations)
    sides = re.findall(r"[0-9.]+", own.size.name if own.size else "")
    booklet = Booklet(
        size=own.size.name if own.size else "",
        landscape=len(sides) == 2 and float(sides[0]) > float(sides[1]),
        columns=own.columns,
        cover=finder.picture("cover"),
        back_cover=finder.picture("back_cover"),
        cover_title=own.cover_title is not False,
        pages=tuple(filter(None, map(finder.page, reader.items(own.pages)))),
        bleed=own.bleed,
        gutter=_PRESS_GUTTER * (own.bleed or bool(own.spine)) if own.gutter is None else own.gutter,
        signature=own.signature,
        spine=own.spine,
    )
    # With no pages left to list, it would become a booklet of all the others.
    if reader.cut and reader.items(own.pages) and not booklet.pages:
        return None
    if booklet.signature % 4:
        message = f"{booklet.signature} pages do not make whole sheets"
        reader.report(Code.BAD_VALUE, own.nodes["signature"], message, "Use a multiple of 4.")
    least = _NARROWEST_IN_COLUMNS if booklet.columns > 1 else _NARROWEST
    if booklet.size and booklet.trim(booklet.size)[0] - booklet.gutter < least:
        message = f"{booklet.size} is too narrow for this booklet's text"
        hint = (
            f"One column needs {_NARROWEST} mm beside the gutter, and two {_NARROWEST_IN_COLUMNS}."
        )
        reader.report(Code.BAD_VALUE, own.nodes["size"], message, hint)
    elif booklet.size and booklet.trim(booklet.size)[0] > _WIDEST:
        message = f"a booklet's page may be {_WIDEST} mm wide at most"
        reader.report(Code.BAD_VALUE, own.nodes["size"], message, "Use a smaller size.")
    return booklet


class _Finder:
    """Looks in the rule set's folder first, and then from the top of content/."""

    def __init__(
        self, keys: Keys, folder: str, files: Mapping[str, str | None], citations: list[Citation]
    ) -> None:
        self._keys, self._folder, self._citations = keys, folder, citations
        self._kinds = files
        self._paths = [f.removeprefix("content/") for f in files if f.startswith("content/")]

    def picture(self, key: str) -> str:
        node = self._keys.nodes.get(key)
        if not node or not self._keys.reader.text(node):
            return ""
        path = self._find(node, self._paths, "picture", "")
        if path:
            self._citations.append(Citation("image", f"/{quote(path)}", node.line, ""))
        return path

    def page(self, node: Node) -> str:
        pages = [path for path in self._paths if self._kinds[f"content/{path}"] == "page"]
        folders = {folder for path in pages for folder in folders_above(path)}
        sheets = [path for path in self._paths if self._kinds[f"content/{path}"] == "sheet"]
        path = self._find(node, [*pages, *sorted(folders), *sheets], "page or folder", ".md")
        if path in pages:
            # The check then reports a draft, which is never printed.
            self._citations.append(Citation("link", f"/{quote(path)}", node.line, ""))
        return path

    def _find(self, node: Node, known: list[str], what: str, ending: str) -> str:
        typed = self._keys.reader.text(node)
        name = re.sub(r"(?i)^\.?/?content/", "/", typed.replace("\\", "/"))
        by_key = {path.casefold(): path for path in known}
        for start in (self._folder, ""):
            path = posixpath.normpath(posixpath.join(start, name)).strip("/")
            for each in (path, path + ending):
                if found := each if each in known else by_key.get(each.casefold()):
                    return found
        if isinstance(node, Text):
            hint = did_you_mean(posixpath.join(self._folder, name), known, "Put it in content/.")
            self._keys.reader.warn(Code.BROKEN_LINK, node, f"there is no {what} '{typed}'", hint)
        return ""
