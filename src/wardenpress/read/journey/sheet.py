"""The `sheet:` section of journey.yaml."""

from collections.abc import Iterator

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.journey.sheet import Card, Column, Sheet, Track
from wardenpress.model.journey.steps import Named
from wardenpress.model.project.summary import Citation
from wardenpress.read.journey.steps import read_named
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Items, Node, Text

KEYS = ("party", "days", "prerolled_days", "procedure", "each_day", "each_watch", "tracks", "cards")
DAY_KEYS = ("roll", "boxes", "width", "example")
WATCH_KEYS = (*DAY_KEYS, "at_night", "night_only")


def read_sheet(reader: FieldReader, node: Node | None) -> Sheet:
    keys, usual = reader.fields(node, KEYS), Sheet()
    most_days = limits.SHEET_DAYS
    return Sheet(
        party=reader.number(keys.get("party"), usual.party, 1, limits.SHEET_PARTY),
        days=reader.number(keys.get("days"), 0, 1, most_days) or None,
        prerolled_days=reader.number(
            keys.get("prerolled_days"), usual.prerolled_days, 1, most_days
        ),
        procedure=tuple(
            (heading.value, read_named(reader, steps))
            for heading, steps in _few(reader, keys.get("procedure"))
        ),
        each_day=tuple(_read_columns(reader, keys.get("each_day"), DAY_KEYS)),
        each_watch=tuple(_read_columns(reader, keys.get("each_watch"), WATCH_KEYS)),
        tracks=_read_tracks(reader, keys.get("tracks")),
        cards=tuple(
            Card(title.value, _read_tracks(reader, tracks))
            for title, tracks in _few(reader, keys.get("cards"))
        ),
    )


def sheet_citations(sheet: Sheet, origin: str) -> Iterator[Citation]:
    for _, steps in sheet.procedure:
        for step in steps:
            yield from citations_in(step.name, step.line, origin)
    yield from (Citation("roll", roll.name, roll.line, origin) for roll in sheet.rolls())


def _read_columns(
    reader: FieldReader, node: Node | None, known: tuple[str, ...]
) -> Iterator[Column]:
    for title, value in _few(reader, node):
        keys = reader.fields(value, known)
        boxes = _read_boxes(reader, keys["boxes"]) if "boxes" in keys else ()
        column = Column(
            title=title.value,
            roll=_read_reference(reader, keys["roll"]) if "roll" in keys else None,
            at_night=tuple(
                (label.value, _read_reference(reader, reference))
                for label, reference in _few(reader, keys.get("at_night"))
            ),
            boxes=boxes,
            width=reader.number(keys.get("width"), 0 if boxes else Column("").width, 1, 200),
            night_only=reader.flag(keys.get("night_only")),
            example=reader.texts(keys.get("example")),
        )
        if column.at_night and not column.roll:
            hint = "Name the table that is rolled in every Watch, such as roll: events"
            reader.report(Code.MISSING_KEY, title, "'at_night' needs a 'roll' beside it", hint)
        yield column


def _read_reference(reader: FieldReader, node: Node) -> Named:
    return Named(reader.text(node), node.line)


def _read_tracks(reader: FieldReader, node: Node | None) -> tuple[Track, ...]:
    pairs = _few(reader, node)
    return tuple(Track(title.value, _read_boxes(reader, boxes)) for title, boxes in pairs)


def _read_boxes(reader: FieldReader, node: Node) -> tuple[str, ...]:
    """A number of boxes, or a label for each."""
    if not isinstance(node, Items):
        return ("",) * reader.number(node, 1, 1, limits.SHEET_BOXES)
    if not 1 <= len(node.items) <= limits.SHEET_BOXES:
        reader.report(Code.BAD_VALUE, node, f"there must be 1 to {limits.SHEET_BOXES} boxes here")
        return ("",)
    return reader.texts(node)


def _few(reader: FieldReader, node: Node | None) -> list[tuple[Text, Node]]:
    pairs = reader.pairs(node)
    if len(pairs) > limits.SHEET_PARTS:
        message = f"a sheet has room for {limits.SHEET_PARTS} of these at most"
        reader.report(Code.TOO_LARGE, pairs[limits.SHEET_PARTS][0], message)
    return pairs[: limits.SHEET_PARTS]
