"""What journey.yaml asks of the Warden, and what it keeps count of."""

import re
from collections.abc import Iterator

from wardenpress.codes import Code
from wardenpress.model.journey.procedure import Choice, Counter, Option, Reading
from wardenpress.model.journey.steps import Named, as_name
from wardenpress.read.journey.steps import named_pairs, read_condition, read_named
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text

CHOICE_KEYS = ("title", "options", "table", "answers", "note")
OPTION_KEYS = ("title", "row", "length", "times", "speed", "modifier", "applies", "suits")
COUNTER_KEYS = ("title", "for", "start", "least", "most", "lasts", "full", "shown")
MARK_KEYS = ("title", "for", "start", "lasts", "shown")
TRAIT_KEYS = ("title", "start", "least", "most")
READING_KEYS = ("title", "table", "scale")
OWNERS = ("party", "character")
LIFETIMES = ("journey", "leg", "day", "watch")

_COUNTER_KEYS = {"counters": COUNTER_KEYS, "marks": MARK_KEYS, "traits": TRAIT_KEYS}
_FACTOR = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})?)(?:/([1-9][0-9]{0,2}))?")


def title_of(key: Text) -> str:
    words = key.value.replace("_", " ")
    return words[:1].upper() + words[1:]


def titled_fields(reader: FieldReader, node: Node, known: tuple[str, ...]) -> dict[str, Node]:
    """Where only a title is needed, it may stand alone."""
    return {"title": node} if isinstance(node, Text) else reader.fields(node, known)


def read_choices(reader: FieldReader, node: Node | None, section: str) -> Iterator[Choice]:
    for name, key, value in named_pairs(reader, node):
        listed = isinstance(value, Items)
        keys = {"options": value} if listed else titled_fields(reader, value, CHOICE_KEYS)
        yield Choice(
            name=name,
            title=reader.text(keys.get("title")) or title_of(key),
            line=key.line,
            section=section,
            options=_read_options(reader, keys.get("options"), key.line),
            table=next(iter(read_named(reader, keys.get("table"))), None),
            answers=reader.text(keys.get("answers")) or key.value,
            note=reader.text(keys.get("note")),
        )


def _read_options(reader: FieldReader, node: Node | None, line: int) -> tuple[Option, ...]:
    """A list of titles, or names with their details. With neither, the choice is no or yes."""
    if not isinstance(node, Pairs):
        titles = read_named(reader, node) or (Named("no", line), Named("yes", line))
        node = Pairs([each for title in titles for each in (Text(*title), Text("", line))], line)
    options = []
    for name, key, value in named_pairs(reader, node):
        keys = titled_fields(reader, value, OPTION_KEYS)
        title = reader.text(keys.get("title")) or title_of(key)
        length = keys.get("length")
        options.append(
            Option(
                name=name,
                title=title,
                line=key.line,
                rows=reader.texts(keys.get("row")) or (title,),
                length=reader.number(length, least=-1000, most=1000) if length else None,
                times=_read_factor(reader, keys.get("times")),
                speed=_read_factor(reader, keys.get("speed")),
                modifier=reader.number(keys.get("modifier"), least=-1000, most=1000),
                applies=read_condition(reader, keys.get("applies")),
                suits=read_condition(reader, keys.get("suits")),
            )
        )
    if not options:
        reader.report(Code.BAD_VALUE, node, "a choice needs options", "List them: [Road, Trail]")
    return tuple(options)


def _read_factor(reader: FieldReader, node: Node | None) -> float:
    typed = reader.text(node, "1")
    match = _FACTOR.fullmatch(typed)
    if match and float(match[1]):
        return float(match[1]) / int(match[2] or 1)
    assert node
    reader.report(
        Code.BAD_VALUE, node, f"'{typed}' is not a factor", "Write it like 2, 1.5 or 1/2."
    )
    return 1


def read_counters(reader: FieldReader, node: Node | None, section: str) -> Iterator[Counter]:
    for name, key, value in named_pairs(reader, node):
        keys = titled_fields(reader, value, _COUNTER_KEYS[section])
        is_trait = section == "traits"
        most = None if section == "counters" else 1
        if "most" in keys:
            most = reader.number(keys["most"], 1, least=1)
        least = reader.number(keys.get("least"), most=most or 10**6)
        if most == 1:
            start = int(reader.flag(keys.get("start")))
        else:
            start = reader.number(keys.get("start"), least, least, most or 10**6)
        yield Counter(
            name=name,
            title=reader.text(keys.get("title")) or (title_of(key) if is_trait else ""),
            line=key.line,
            section=section,
            personal=is_trait or reader.word(keys.get("for"), OWNERS, "party") == "character",
            start=start,
            least=least,
            most=most,
            lasts=reader.word(keys.get("lasts"), LIFETIMES, "journey"),
            full=reader.text(keys.get("full")),
            shown=read_condition(reader, keys.get("shown")),
        )


def read_readings(reader: FieldReader, node: Node | None) -> Iterator[Reading]:
    for name, key, value in named_pairs(reader, node):
        keys = titled_fields(reader, value, READING_KEYS)
        table = read_named(reader, keys.get("table", key)) or (Named(key.value, key.line),)
        title = reader.text(keys.get("title")) or title_of(key)
        yield Reading(name, title, table[0], read_named(reader, keys.get("scale")))


def read_counter_name(reader: FieldReader, node: Node | None) -> Named | None:
    return Named(as_name(reader.text(node)), node.line) if node else None
