"""NAME.screen.yaml."""

import re

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.printing.screen import SMALLEST_TYPE, TYPE_FLOORS, Block, Panel, Screen
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PieceSummary, Summary
from wardenpress.read.settings import read_paper, read_papers
from wardenpress.read.table.file import title_from_name
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Text

KEYS = ("title", "panels", "blocks", "min_type", "orientation", "papers", "bleed", "print_on")
PANEL_KEYS = ("title", "blocks", "players")
ORIENTATIONS = ("landscape", "portrait")


def read_screen(file: str, text: str) -> Source:
    reader = FieldReader(file, text)
    document = reader.only_document()
    keys = reader.fields(document, KEYS, required=["panels"])
    screen_id = file.removeprefix("content/").rsplit(".", 2)[0]
    panels, spread_over = _panels(reader, keys)
    screen = Screen(
        id=screen_id,
        title=reader.text(keys.get("title")) or title_from_name(screen_id),
        file=file,
        panels=panels,
        spread_over=spread_over,
        min_type=_min_type(reader, keys["min_type"]) if "min_type" in keys else SMALLEST_TYPE,
        portrait=reader.word(keys.get("orientation"), ORIENTATIONS, "landscape") == "portrait",
        bleed=reader.flag(keys.get("bleed")),
        print_on=read_paper(reader, keys["print_on"]) if "print_on" in keys else None,
    )
    if document and len(screen.blocks) > limits.SCREEN_BLOCKS:
        message = f"a screen may have {limits.SCREEN_BLOCKS} blocks at most"
        reader.report(Code.TOO_LARGE, document, message, "Make several screens.")
    papers = read_papers(reader, keys["papers"]) if "papers" in keys else ()
    piece = PieceSummary(screen_id, screen.title, file, f"{screen_id}-screen.html", papers=papers)
    return Source(Summary(file, tuple(reader.problems), screen=piece), screen=screen)


def _panels(reader: FieldReader, keys: dict[str, Node]) -> tuple[tuple[Panel, ...], int]:
    node, loose = keys.get("panels"), keys.get("blocks")
    if node is None:
        return (), 0
    if isinstance(node, Text) and node.value:
        count = reader.number(node, 1, 1, limits.SCREEN_PANELS)
        if loose is None:
            hint = "List the tables and sections to share among them: blocks: [weather, loot]"
            reader.report(Code.MISSING_KEY, node, "a number of panels needs 'blocks'", hint)
            return (), count
        return (Panel("", _blocks(reader, loose)),), count
    if loose:
        hint = "Move them into a panel, or give only a number: panels: 3"
        reader.report(Code.BAD_VALUE, loose, "these blocks belong to no panel", hint)
    elif not reader.items(node):
        reader.report(Code.BAD_VALUE, node, "there are no panels", "List some, or give a number.")
    return tuple(_panel(reader, each) for each in reader.items(node)), 0


def _panel(reader: FieldReader, node: Node) -> Panel:
    keys = reader.fields(node, PANEL_KEYS, required=["blocks"])
    blocks = _blocks(reader, keys["blocks"]) if "blocks" in keys else ()
    return Panel(reader.text(keys.get("title")), blocks, reader.flag(keys.get("players")))


def _blocks(reader: FieldReader, node: Node) -> tuple[Block, ...]:
    faults = len(reader.problems)
    named = (Block(reader.text(each), each.line) for each in reader.items(node))
    blocks = tuple(block for block in named if block.text)
    if not blocks and len(reader.problems) == faults:
        hint = 'Name a table or a section: [weather, "travel.md#getting-lost"]'
        reader.report(Code.BAD_VALUE, node, "there are no blocks here", hint)
    return blocks


def _min_type(reader: FieldReader, node: Node) -> float:
    typed = reader.text(node)
    match = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,3})?) ?(?:pt)?", typed.lower())
    size = float(match[1].replace(",", ".")) if match else 0
    if TYPE_FLOORS[0] <= size <= TYPE_FLOORS[1]:
        return size
    hint = "Give a size in points from {:g} to {:g}, such as 8.5".format(*TYPE_FLOORS)
    reader.report(Code.BAD_VALUE, node, f"'{typed}' will not do for min_type", hint)
    return SMALLEST_TYPE
