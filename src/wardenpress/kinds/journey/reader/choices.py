"""What journey.yaml asks of the Warden."""

import re
from collections.abc import Iterable, Iterator

from wardenpress.codes import Code
from wardenpress.kinds.journey.reader.value_types import (
    CONDITION,
    MENTIONS,
    TitledKeys,
    by_name,
    title_of,
)
from wardenpress.model.journey.procedure import Choice, Option
from wardenpress.model.mention import Mention
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, ValueType
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.value_types import TEXT, TEXTS, optional, section, unread, whole_number

_FRACTION = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})?)(?:/([1-9][0-9]{0,2}))?")


def _read_factor(reader: FieldReader, node: Node | None) -> float:
    typed = reader.text(node, "1")
    match = _FRACTION.fullmatch(typed)
    if match and float(match[1]):
        return float(match[1]) / int(match[2] or 1)
    assert node
    reader.report(
        Code.BAD_VALUE, node, f"'{typed}' is not a factor", "Write it like 2, 1.5 or 1/2."
    )
    return 1


_FACTOR = ValueType(TEXT.schema, _read_factor)
_ADDEND = whole_number(least=-1000, most=1000)


class OptionKeys(TitledKeys):
    row = Key(
        TEXTS,
        "Tables know the option by this name. "
        "In a list of names, the first makes a table's choice, and any may name a row.",
    )
    length = Key(optional(_ADDEND), "The option adds this many Watches to the leg.")
    times = Key(
        _FACTOR, "It multiplies the leg's length, such as by `1/2`. The length is then rounded up."
    )
    speed = Key(
        _FACTOR,
        "It multiplies the party's speed. What is left of a Watch carries into the next hex.",
    )
    modifier = Key(_ADDEND, "It adds this number to any roll whose `modifier` names the choice.")
    per_day = Key(_ADDEND, "It adds this much to the supplies that each character needs in a day.")
    applies = Key(
        CONDITION,
        "Its `length`, `times`, `speed` and `per_day` count only when this condition holds.",
    )
    suits = Key(CONDITION, "The planner picks the option when this condition holds.")
    covers = Key(TEXTS, "It stands for these terrains of a map, or for `road`: `[forest, hills]`.")


_OPTIONS = by_name(section(OptionKeys))


class ChoiceKeys(TitledKeys):
    options = Key(
        unread({"anyOf": [TEXTS.schema, _OPTIONS.schema]}),
        "The Warden picks one of these, such as `[Road, Trail]`. "
        "Without options, the choice is no or yes.",
        alone=Items,
    )
    table = Key(
        ValueType(TEXT.schema, MENTIONS.read),
        "Each option takes its length from the number that starts its row in this lookup table.",
    )
    answers = Key(TEXT, "It makes this choice in the tables, if they call it something else.")
    note = Key(TEXT, "This line of help is shown with it.")


CHOICES = by_name(section(ChoiceKeys))


def read_choices(named: Iterable[tuple[str, Text, ChoiceKeys]], section: str) -> Iterator[Choice]:
    for name, key, keys in named:
        yield Choice(
            name=name,
            title=keys.title or title_of(key),
            line=key.line,
            section=section,
            options=_read_options(keys.reader, keys.options, key.line),
            table=next(iter(keys.table), None),
            answers=keys.answers or key.value,
            note=keys.note,
        )


def _read_options(reader: FieldReader, node: Node | None, line: int) -> tuple[Option, ...]:
    """A list of titles is read as names with no details."""
    if not isinstance(node, Pairs):
        titles = MENTIONS.read(reader, node) or (Mention("no", line), Mention("yes", line))
        node = Pairs([each for title in titles for each in (Text(*title), Text("", line))], line)
    options = tuple(_option(*each) for each in _OPTIONS.read(reader, node))
    if not options:
        reader.report(Code.BAD_VALUE, node, "a choice needs options", "List them: [Road, Trail]")
    return options


def _option(name: str, key: Text, keys: OptionKeys) -> Option:
    title = keys.title or title_of(key)
    return Option(
        name=name,
        title=title,
        line=key.line,
        rows=keys.row or (title,),
        length=keys.length,
        times=keys.times,
        speed=keys.speed,
        modifier=keys.modifier,
        per_day=keys.per_day,
        applies=keys.applies,
        suits=keys.suits,
        covers=keys.covers,
    )
