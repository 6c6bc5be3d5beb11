"""The `sheet:` section of journey.yaml."""

from collections.abc import Iterator
from typing import TypeVar

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.journey.sheet import Card, Column, Sheet, Track
from wardenpress.model.project.summary import Citation
from wardenpress.read.journey.value_types import MENTION, MENTIONS
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Items, Node, Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    TEXTS,
    converted,
    mapping_of,
    optional,
    section,
    whole_number,
)

T = TypeVar("T")

_DEFAULT = Sheet()
_BOX_COUNT = whole_number(1, 1, limits.SHEET_BOXES)


def _by_title(value: ValueType[T]) -> ValueType[tuple[tuple[Text, T], ...]]:
    """Titles with their values: no more than a sheet has room for."""

    def read(reader: FieldReader, node: Node | None) -> tuple[tuple[Text, T], ...]:
        pairs, most = reader.pairs(node), limits.SHEET_PARTS
        if len(pairs) > most:
            message = f"a sheet has room for {most} of these at most"
            reader.report(Code.TOO_LARGE, pairs[most][0], message)
        return tuple((title, value.read(reader, each)) for title, each in pairs[:most])

    return ValueType(mapping_of(value).schema, read)


def _read_boxes(reader: FieldReader, node: Node | None) -> tuple[str, ...]:
    """A number of boxes, or a label for each."""
    if not isinstance(node, Items):
        return ("",) * _BOX_COUNT.read(reader, node) if node else ()
    if not 1 <= len(node.items) <= limits.SHEET_BOXES:
        reader.report(Code.BAD_VALUE, node, f"there must be 1 to {limits.SHEET_BOXES} boxes here")
        return ("",)
    return reader.texts(node)


_BOXES = ValueType(
    {"anyOf": [_BOX_COUNT.schema, {"type": "array", "items": TEXT.schema}]}, _read_boxes
)
_TRACKS = converted(
    _by_title(_BOXES), lambda rows: tuple(Track(title.value, boxes) for title, boxes in rows)
)


class WatchColumnKeys(Keys):
    roll = Key(optional(MENTION), "The table that fills it on a pre-rolled sheet.")
    boxes = Key(_BOXES, "A number of tick boxes, or a label for each.")
    width = Key(whole_number(least=1, most=200), "How wide it is, beside the others.")
    example = Key(TEXTS, "What the worked row shows.")
    at_night = Key(_by_title(MENTION), "Labels, each with what is rolled at night instead.")
    night_only = Key(FLAG, "Only night Watches have this column.")


class DayColumnKeys(WatchColumnKeys, only=("roll", "boxes", "width", "example")):
    pass


class SheetKeys(Keys):
    party = Key(
        whole_number(_DEFAULT.party, 1, limits.SHEET_PARTY), "How many characters it has room for."
    )
    days = Key(whole_number(least=1, most=limits.SHEET_DAYS), "How many days it has room for.")
    prerolled_days = Key(
        whole_number(_DEFAULT.prerolled_days, 1, limits.SHEET_DAYS),
        "How many days a pre-rolled sheet has.",
    )
    procedure = Key(_by_title(MENTIONS), "For the margin: headings, each with its steps in words.")
    each_day = Key(
        _by_title(section(DayColumnKeys)), "Columns that are filled in once a day, by title."
    )
    each_watch = Key(
        _by_title(section(WatchColumnKeys)), "Columns that are filled in every Watch, by title."
    )
    tracks = Key(_TRACKS, "Rows of boxes for the party, by title.")
    cards = Key(_by_title(_TRACKS), "Cards by title, each with its rows of boxes.")


def read_sheet(keys: SheetKeys) -> Sheet:
    return Sheet(
        party=keys.party,
        days=keys.days or None,
        prerolled_days=keys.prerolled_days,
        procedure=tuple((heading.value, steps) for heading, steps in keys.procedure),
        each_day=tuple(_read_column(*each) for each in keys.each_day),
        each_watch=tuple(_read_column(*each) for each in keys.each_watch),
        tracks=keys.tracks,
        cards=tuple(Card(title.value, tracks) for title, tracks in keys.cards),
    )


def sheet_citations(sheet: Sheet, origin: str) -> Iterator[Citation]:
    for _, steps in sheet.procedure:
        for step in steps:
            yield from citations_in(step.name, step.line, origin)
    yield from (Citation("roll", roll.name, roll.line, origin) for roll in sheet.rolls())


def _read_column(title: Text, keys: WatchColumnKeys) -> Column:
    column = Column(
        title=title.value,
        boxes=keys.boxes,
        roll=keys.roll,
        at_night=tuple((label.value, table) for label, table in keys.at_night),
        width=keys.width or (0 if keys.boxes else Column("").width),
        night_only=keys.night_only,
        example=keys.example,
    )
    if column.at_night and not column.roll:
        hint = "Name the table that is rolled in every Watch, such as roll: events"
        keys.reader.report(Code.MISSING_KEY, title, "'at_night' needs a 'roll' beside it", hint)
    return column
