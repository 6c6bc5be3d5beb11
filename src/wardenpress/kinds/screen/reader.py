"""NAME.screen.yaml."""

import posixpath
import re
from itertools import compress
from urllib.parse import quote, unquote

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.screen import ScreenKind
from wardenpress.model.print.screen import (
    SMALLEST_TYPE,
    TYPE_FLOORS,
    Block,
    Inserts,
    Panel,
    Picture,
    Screen,
)
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import Citation, PlayAidSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.papers import PAPER, PAPER_NAMES
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Node, Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    list_of,
    one_of,
    one_or_more,
    optional,
    section,
    unread,
    whole_number,
)

_DESCRIBED = re.compile(r"!\[([^\]]*)\]\(<?([^<>]+?)>?\)")
_PICTURE_FILE = re.compile(r"\.(png|jpe?g|gif|webp|svg)$", re.IGNORECASE)


def _read_min_type(reader: FieldReader, node: Node | None) -> float:
    if node is None:
        return SMALLEST_TYPE
    typed = reader.text(node)
    match = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,3})?) ?(?:pt)?", typed.lower())
    size = float(match[1].replace(",", ".")) if match else 0
    if TYPE_FLOORS[0] <= size <= TYPE_FLOORS[1]:
        return size
    hint = "Give a size in points from {:g} to {:g}, such as 8.5".format(*TYPE_FLOORS)
    reader.report(Code.BAD_VALUE, node, f"'{typed}' will not do for min_type", hint)
    return SMALLEST_TYPE


_BLOCKS = one_or_more(
    Block,
    "there are no blocks here",
    'Name a table or a section: [weather, "travel.md#getting-lost"]',
)


class PanelKeys(Keys):
    title = Key(TEXT, "This is the panel's heading.")
    blocks = Key(
        _BLOCKS,
        "The panel holds these tables, sections and pictures: `[weather, "
        '"travel.md#getting-lost"]`.',
    )
    art = Key(TEXT, "This picture is cropped to fill the panel, or the room below its blocks.")
    players = Key(FLAG, "`true` gives the panel large type, because it faces the players.")
    note = Key(TEXT, "These few words are printed beside the heading, such as `House rules`.")


class InsertsKeys(Keys):
    for_ = Key(
        TEXT, "A page is made for each option of this choice, such as `terrain`.", required=True
    )
    blocks = Key(_BLOCKS, "Each page holds these tables, sections and pictures.", required=True)
    note = Key(TEXT, "These few words are printed beside the heading of each page.")


_PANEL_COUNT = whole_number(1, 1, limits.SCREEN_PANELS)
_PANEL = section(PanelKeys)
_FILLED = {"anyOf": [{"required": ["blocks"]}, {"required": ["art"]}]}
_PANEL_LIST = list_of(ValueType({"allOf": [_PANEL.schema, _FILLED]}, _PANEL.read))


class ScreenKeys(Keys):
    """A NAME.screen.yaml file in content/."""

    needs_one_of = ("panels", "inserts")

    title = Key(TEXT, "This is the screen's name. It also heads any panel that has no title.")
    panels = Key(
        unread({"anyOf": [_PANEL_COUNT.schema, _PANEL_LIST.schema]}),
        "This is a list of panels, or a number of panels such as `3`.",
    )
    inserts = Key(
        optional(section(InsertsKeys)),
        "These are loose pages, one for each option of a choice such as the terrain.",
    )
    blocks = Key(
        _BLOCKS,
        "When `panels` is a number, these blocks are shared among the panels in order.",
    )
    min_type = Key(
        ValueType(TEXT.schema, _read_min_type),
        "The type is never smaller than this. It may be 4 to 36 points, and the default is 7.5.",
    )
    orientation = Key(
        one_of(("landscape", "portrait"), "landscape"),
        "A panel is `landscape`, which is the default, or `portrait`.",
    )
    papers = Key(
        PAPER_NAMES,
        "The screen is made for these papers in place of the project's, such as `[a5]`.",
    )
    bleed = Key(
        FLAG, "`true` adds bleed and crop marks for a print shop. It has no effect with `print_on`."
    )
    print_on = Key(
        PAPER, "The panels are placed on this larger paper, such as `a4`, with marks to cut by."
    )
    secret = Key(FLAG, "`true` keeps the screen out of the players' edition.")


def read_screen(reader: FieldReader) -> Source:
    file = reader.file
    keys = ScreenKeys(reader, reader.only_document())
    screen_id = file.removeprefix("content/").rsplit(".", 2)[0]
    panels, spread_over = _panels(keys)
    screen = Screen(
        id=screen_id,
        title=keys.title or title_from_name(screen_id),
        file=file,
        panels=panels,
        spread_over=spread_over,
        min_type=keys.min_type,
        portrait=keys.orientation == "portrait",
        bleed=keys.bleed,
        print_on=keys.print_on,
        inserts=_inserts(keys.inserts) if keys.inserts else None,
    )
    if keys.node and len(screen.blocks) + len(screen.insert_blocks) > limits.SCREEN_BLOCKS:
        message = f"a screen may have {limits.SCREEN_BLOCKS} blocks at most"
        reader.report(Code.TOO_LARGE, keys.node, message, "Make several screens.")
    url, wanted = f"{screen_id}-screen.html", (panels, screen.inserts)
    printables = tuple(compress(ScreenKind.printables, wanted))
    summary = PlayAidSummary(
        "screen", screen_id, screen.title, file, url, papers=keys.papers, printables=printables
    )
    pages = (*panels, screen.inserts.panel) if screen.inserts else panels
    pictures = (picture for panel in pages for picture in panel.pictures)
    cited = tuple(Citation("image", each.address, each.line, screen_id) for each in pictures)
    return Source(Summary(file, citations=cited, play_aid=summary), play_aid=screen)


def _panels(keys: ScreenKeys) -> tuple[tuple[Panel, ...], int]:
    """The panels, and the number to spread them over if only that was given."""
    reader, node, loose = keys.reader, keys.panels, keys.nodes.get("blocks")
    if node is None:
        if loose and "inserts" in keys.nodes:
            hint = "List the panels, or give their number: panels: 3"
            reader.report(Code.MISSING_KEY, loose, "'panels' is missing", hint)
        return (), 0
    if isinstance(node, Text) and node.value:
        count = _PANEL_COUNT.read(reader, node)
        if loose is None:
            hint = "List the tables and sections to share among them: blocks: [weather, loot]"
            reader.report(Code.MISSING_KEY, node, "a number of panels needs 'blocks'", hint)
            return (), count
        panel = _panel("", keys.blocks)
        if panel.pictures and (count == 1 or not panel.blocks):
            return (panel, *[Panel("", ())] * (count - 1)), 0
        return (panel,), count
    listed = _PANEL_LIST.read(reader, node)
    if loose:
        hint = "Move them into a panel, or give only a number: panels: 3"
        reader.report(Code.BAD_VALUE, loose, "these blocks belong to no panel", hint)
    elif not listed:
        reader.report(Code.BAD_VALUE, node, "there are no panels", "List some, or give a number.")
    return tuple(map(_listed_panel, listed)), 0


def _inserts(keys: InsertsKeys) -> Inserts | None:
    if not (node := keys.nodes.get("for")):
        return None
    if not keys.for_:
        keys.reader.report(Code.BAD_VALUE, node, "'for' is empty", "Name a choice: for: terrain")
        return None
    return Inserts(keys.for_, node.line, _panel("", keys.blocks)._replace(note=keys.note))


def _listed_panel(keys: PanelKeys) -> Panel:
    panel = _panel(keys.title, keys.blocks, keys.players)._replace(note=keys.note)
    if keys.art:
        art = _picture(Block(keys.art, keys.nodes["art"].line))._replace(is_art=True)
        return panel._replace(pictures=(*panel.pictures, art))
    if keys.node and "blocks" not in keys.nodes:
        hint = "List its tables and sections, as in blocks: [weather], or give it art: fen.png"
        keys.reader.report(Code.MISSING_KEY, keys.node, "'blocks' is missing", hint)
    return panel


def _panel(title: str, listed: tuple[Block, ...], players: bool = False) -> Panel:
    shown = [b for b in listed if _PICTURE_FILE.search(b.text) or _DESCRIBED.fullmatch(b.text)]
    blocks = tuple(block for block in listed if block not in shown)
    return Panel(title, blocks, players, tuple(map(_picture, shown)))


def _picture(block: Block) -> Picture:
    """From a file's name, or from `![description](file)`."""
    described = _DESCRIBED.fullmatch(block.text)
    path = unquote(described[2] if described else block.text).replace("\\", "/")
    description = described[1] if described else title_from_name(posixpath.splitext(path)[0])
    address = path if "://" in path else quote(re.sub(r"^content/", "/", path))
    return Picture(address, description, block.line)
