"""The `sheet:` section of journey.yaml."""

from collections.abc import Iterator
from typing import TypeVar

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.journey.reader.value_types import MENTION, MENTIONS
from wardenpress.model.journey.sheet import Card, Column, Sheet, Track
from wardenpress.model.project.summary import Citation
from wardenpress.read.boxes import BOXES
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Node, Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXTS,
    converted,
    mapping_of,
    optional,
    section,
    whole_number,
)

T = TypeVar("T")

_DEFAULT = Sheet()


def _by_title(value: ValueType[T]) -> ValueType[tuple[tuple[Text, T], ...]]:
    """A mapping from titles to values, limited to as many as a sheet has room for."""

    def read(reader: FieldReader, node: Node | None) -> tuple[tuple[Text, T], ...]:
        pairs, most = reader.pairs(node), limits.SHEET_PARTS
        if len(pairs) > most:
            message = f"a sheet has room for {most} of these at most"
            reader.report(Code.TOO_LARGE, pairs[most][0], message)
        return tuple((title, value.read(reader, each)) for title, each in pairs[:most])

    return ValueType(mapping_of(value).schema, read)


_TRACKS = converted(
    _by_title(BOXES), lambda rows: tuple(Track(title.value, boxes) for title, boxes in rows)
)


class WatchColumnKeys(Keys):
    roll = Key(
        optional(MENTION),
        "This table fills the column on a pre-rolled sheet, such as `weather` or `lost.Trails`.",
    )
    boxes = Key(BOXES, "The column has this many tick boxes, or a box for each label: `[T, C]`.")
    width = Key(
        whole_number(least=1, most=200),
        "This is the column's share of the spare room, and the default is 30. "
        "Give it to leave room beside `boxes`.",
    )
    example = Key(TEXTS, "The worked row shows these words, and ticks the boxes with these labels.")
    at_night = Key(
        _by_title(MENTION),
        "A pre-rolled night Watch adds these labelled rolls. "
        "A variant of the column's own table reads the same die.",
    )
    night_only = Key(FLAG, "`true` leaves the column out of the daytime Watches.")


class DayColumnKeys(WatchColumnKeys, only=("roll", "boxes", "width", "example")):
    pass


class SheetKeys(Keys):
    party = Key(
        whole_number(_DEFAULT.party, 1, limits.SHEET_PARTY),
        "The sheet has room for this many characters. The default is 4.",
    )
    days = Key(
        whole_number(least=1, most=limits.SHEET_DAYS),
        "The blank sheet has this many numbered days. By default they fill the first page.",
    )
    prerolled_days = Key(
        whole_number(_DEFAULT.prerolled_days, 1, limits.SHEET_DAYS),
        "A pre-rolled sheet has this many days. The default is 10.",
    )
    procedure = Key(
        _by_title(MENTIONS),
        "The margin shows these headings, each with one step or a list of steps.",
    )
    each_day = Key(
        _by_title(section(DayColumnKeys)), "These columns of the log are filled in once a day."
    )
    each_watch = Key(
        _by_title(section(WatchColumnKeys)), "These columns of the log are filled in every Watch."
    )
    tracks = Key(
        _TRACKS,
        "Each character gets these rows of tick boxes: `{Fatigue: 10, Water: [d8, d6, d4]}`.",
    )
    cards = Key(
        _by_title(_TRACKS), "Each character gets these cards to cut out, each with its own tracks."
    )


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
