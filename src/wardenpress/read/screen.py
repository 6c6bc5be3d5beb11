"""NAME.screen.yaml."""

from wardenpress.model.screen import Block, Panel, Screen
from wardenpress.model.source import Source
from wardenpress.model.summary import PieceSummary, Summary
from wardenpress.read.fields import FieldReader
from wardenpress.read.table import title_from_name

KEYS = ("title", "panels")
PANEL_KEYS = ("title", "blocks")


def read_screen(file: str, text: str) -> Source:
    reader = FieldReader(file, text)
    keys = reader.fields(reader.only_document(), KEYS, required=["panels"])
    screen_id = file.removeprefix("content/").rsplit(".", 2)[0]
    panels = []
    for node in reader.items(keys.get("panels")):
        fields = reader.fields(node, PANEL_KEYS, required=["blocks"])
        blocks = [
            Block(reader.text(each), each.line) for each in reader.items(fields.get("blocks"))
        ]
        panels.append(Panel(reader.text(fields.get("title")), tuple(blocks)))
    title = reader.text(keys.get("title")) or title_from_name(screen_id)
    piece = PieceSummary(screen_id, title, file, f"{screen_id}-screen.html")
    summary = Summary(file, tuple(reader.problems), screen=piece)
    return Source(summary, screen=Screen(screen_id, title, file, tuple(panels)))
