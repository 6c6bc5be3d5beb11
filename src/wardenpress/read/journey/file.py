"""journey.yaml."""

import posixpath
import re
from collections.abc import Iterator

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.journey.procedure import Action, Choice, Forecast, Journey, Usual, Watch
from wardenpress.model.journey.steps import Branch, Named, as_name
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PieceSummary, Summary
from wardenpress.read.journey.choices import (
    read_choices,
    read_counter_name,
    read_counters,
    read_readings,
    title_of,
    titled_fields,
)
from wardenpress.read.journey.sheet import read_sheet, sheet_citations
from wardenpress.read.journey.steps import named_pairs, read_condition, read_steps
from wardenpress.read.table.file import title_from_name
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Text

KINDS = ("pointcrawl", "hexcrawl")
CHOICE_SECTIONS = ("route", "setup", "assumptions")
COUNTER_SECTIONS = ("counters", "marks", "traits")
KEYS = (
    *("title", "kind", "description", "watches", *CHOICE_SECTIONS, *COUNTER_SECTIONS, "readings"),
    *("actions", "each_day", "each_watch", "day_end", "routines", "event_on_arrival"),
    *("forecast", "sheet"),
)
REQUIRED = ("kind", "watches", "actions")
WATCH_KEYS = ("title", "night", "usual")
TASK_KEYS = ("title", "note", "needs", "steps")
ACTION_KEYS = (*TASK_KEYS, "tasks", "choices")
FORECAST_KEYS = ("days", "expect", "supply", "per_day", "assumes")


def read_journey(file: str, text: str) -> Source:
    reader = FieldReader(file, text)
    keys = reader.fields(reader.only_document(), KEYS, REQUIRED)
    for name in ("watches", "actions"):
        if name in keys and not getattr(keys[name], "items", reader.items(keys[name])):
            reader.report(Code.BAD_VALUE, keys[name], f"'{name}' is empty", "Give at least one.")
    journey_id = posixpath.splitext(file.removeprefix("content/"))[0]
    choices = [c for each in CHOICE_SECTIONS for c in read_choices(reader, keys.get(each), each)]
    actions = tuple(_read_actions(reader, keys.get("actions"), ACTION_KEYS, choices))
    journey = Journey(
        id=journey_id,
        title=reader.text(keys.get("title")) or title_from_name(journey_id),
        file=file,
        kind=reader.word(keys.get("kind"), KINDS, KINDS[0]),
        description=reader.text(keys.get("description")),
        watches=tuple(_read_watch(reader, node) for node in reader.items(keys.get("watches"))),
        choices=tuple(choices),
        counters=tuple(c for s in COUNTER_SECTIONS for c in read_counters(reader, keys.get(s), s)),
        readings=tuple(read_readings(reader, keys.get("readings"))),
        actions=actions,
        each_day=read_steps(reader, keys.get("each_day")),
        each_watch=read_steps(reader, keys.get("each_watch")),
        day_end=read_steps(reader, keys.get("day_end")),
        routines=tuple(
            Branch(name, key.line, read_steps(reader, node))
            for name, key, node in named_pairs(reader, keys.get("routines"))
        ),
        event_on_arrival=reader.flag(keys.get("event_on_arrival")),
        forecast=_read_forecast(reader, keys.get("forecast")),
        sheet=read_sheet(reader, keys.get("sheet")),
    )
    line = keys["description"].line if "description" in keys else 1
    citations = tuple(citations_in(journey.description, line, journey_id))
    citations += tuple(sheet_citations(journey.sheet, journey_id))
    piece = PieceSummary(journey_id, journey.title, file, f"{journey_id}.html", journey.seasons)
    return Source(Summary(file, tuple(reader.problems), citations, journey=piece), journey=journey)


def _read_watch(reader: FieldReader, node: Node) -> Watch:
    if isinstance(node, Text):
        return Watch(reader.text(node), False, ())
    keys = reader.fields(node, WATCH_KEYS, required=["title"])
    usual = []
    for item in reader.items(keys.get("usual")):
        action, *when = re.split(r"\s+if\s+", reader.text(item), maxsplit=1)
        condition = read_condition(reader, Text("".join(when), item.line))
        usual.append(Usual(as_name(action), condition, item.line))
    return Watch(reader.text(keys.get("title")), reader.flag(keys.get("night")), tuple(usual))


def _read_actions(
    reader: FieldReader, node: Node | None, known: tuple[str, ...], choices: list[Choice]
) -> Iterator[Action]:
    """Each action's own choices are added to `choices`."""
    for name, key, value in named_pairs(reader, node):
        keys = titled_fields(reader, value, known)
        own = list(read_choices(reader, keys.get("choices"), "action"))
        choices += own
        yield Action(
            name=name,
            title=reader.text(keys.get("title")) or title_of(key),
            line=key.line,
            steps=read_steps(reader, keys.get("steps")),
            note=reader.text(keys.get("note")),
            needs=read_condition(reader, keys.get("needs")),
            tasks=tuple(_read_actions(reader, keys.get("tasks"), TASK_KEYS, choices)),
            choices=tuple(choice.name for choice in own),
        )


def _read_forecast(reader: FieldReader, node: Node | None) -> Forecast:
    keys = reader.fields(node, FORECAST_KEYS)
    return Forecast(
        days=reader.number(keys.get("days"), 100, least=1, most=limits.FORECAST_DAYS),
        expect=tuple(
            (Named(name, key.line), reader.text(value) or title_of(key))
            for name, key, value in named_pairs(reader, keys.get("expect"))
        ),
        supply=read_counter_name(reader, keys.get("supply")),
        per_day=reader.number(keys.get("per_day"), 1, least=1, most=1000),
        assumes=reader.texts(keys.get("assumes")),
    )
