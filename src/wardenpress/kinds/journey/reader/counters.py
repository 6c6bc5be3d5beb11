"""What a journey keeps track of: counters, marks, traits and remembered rolls."""

from collections.abc import Iterable, Iterator

from wardenpress.codes import Code
from wardenpress.kinds.journey.reader.steps import STEPS
from wardenpress.kinds.journey.reader.value_types import (
    CONDITION,
    DOWN_ON,
    MENTIONS,
    TitledKeys,
    title_of,
)
from wardenpress.model.journey.procedure import Counter, RememberedRoll
from wardenpress.model.mention import Mention
from wardenpress.model.print.sheet import USAGE_DICE, usage_steps
from wardenpress.read.yaml.fields import LARGEST
from wardenpress.read.yaml.keys import Key, ValueType
from wardenpress.read.yaml.nodes import Text
from wardenpress.read.yaml.value_types import TEXT, TEXTS, one_of, optional, unread, whole_number

_USUAL_DOWN_ON = 2
_MOST_SEGMENTS = 24


class CounterKeys(TitledKeys):
    for_ = Key(
        one_of(("party", "character"), "party"),
        "It belongs to the `party`, which is the default, or to each `character`.",
    )
    start = Key(unread(TEXT.schema), "It starts at this value. The default is `least`.")
    least = Key(unread({"type": "integer"}), "It never falls below this value. The default is 0.")
    most = Key(optional(whole_number(1, least=1)), "It never rises above this value.")
    lasts = Key(
        one_of(("campaign", "journey", "leg", "day", "watch", "turn"), "campaign"),
        "It goes back to its start after each `turn`, `watch`, `day`, `leg` or `journey`. "
        "By default it lasts the `campaign`.",
    )
    full = Key(TEXT, "This is shown when it reaches `most`, such as `Too cold to fight`.")
    shown = Key(CONDITION, "It is shown only when this condition holds.")
    levels = Key(TEXTS, "These are names for its values, from the lowest up: `[Empty, d4, d6]`.")
    usage = Key(
        one_of(USAGE_DICE, ""), "It is a usage die of this size, such as `d8`, which `use` rolls."
    )
    down_on = Key(DOWN_ON, "A usage die steps down on these rolls. The default is `1-2`.")
    clock = Key(
        optional(whole_number(4, 2, _MOST_SEGMENTS)), "It is a clock with this many segments."
    )
    when_full = Key(STEPS, "These steps happen once it has risen to `most`.")
    when_empty = Key(STEPS, "These steps happen once it has fallen to `least`.")


class MarkKeys(CounterKeys, only=("title", "for", "start", "lasts", "shown")):
    pass


class TraitKeys(CounterKeys, only=("title", "start", "least", "most")):
    pass


class RememberedRollKeys(TitledKeys):
    table = Key(
        ValueType(TEXT.schema, MENTIONS.read),
        "The reading remembers this table's latest result. "
        "The default is the table of the same name.",
    )
    scale = Key(MENTIONS, "`shift` moves the reading along these results: `[Calm, Breeze, Gale]`.")


def read_counters(
    named: Iterable[tuple[str, Text, CounterKeys]], section: str
) -> Iterator[Counter]:
    """Marks and traits are yes or no, unless a trait has a `most`."""
    is_trait = section == "traits"
    for name, key, keys in named:
        reader = keys.reader
        _check_one_form(keys)
        dice = usage_steps(keys.usage)[::-1] if keys.usage else ()
        most = len(dice) or keys.clock or keys.most or (None if section == "counters" else 1)
        least = reader.number(keys.least, most=most or LARGEST)
        if keys.levels:
            most = least + len(keys.levels) - 1
            if keys.most not in (None, most):
                message = f"'most' is {keys.most}, but the levels end at {most}"
                reader.report(Code.BAD_VALUE, keys.nodes["most"], message, "Leave 'most' out.")
        if keys.when_full and most is None:
            hint = "Say when it is full, such as most: 4"
            reader.report(Code.MISSING_KEY, key, "'when_full' needs a 'most' beside it", hint)
        if dice:
            start = dice.index(one_of(dice, dice[-1]).read(reader, keys.start)) + 1
        elif most == 1 and not keys.levels:
            start = int(reader.flag(keys.start))
        else:
            start = reader.number(keys.start, least, least, most or LARGEST)
        yield Counter(
            name=name,
            title=keys.title or (title_of(key) if is_trait or dice or keys.clock else ""),
            line=key.line,
            section=section,
            personal=is_trait or keys.for_ == "character",
            start=start,
            least=least,
            most=most,
            lasts="watch" if keys.lasts == "turn" else keys.lasts,
            full=keys.full,
            shown=keys.shown,
            levels=keys.levels,
            when_full=keys.when_full,
            when_empty=keys.when_empty,
            dice=dice,
            down_on=keys.down_on or _USUAL_DOWN_ON,
            is_clock=bool(keys.clock),
        )


def _check_one_form(keys: CounterKeys) -> None:
    """A usage die and a clock each settle a counter's range, so nothing else may."""
    given = [name for name in ("usage", "clock", "levels", "most", "least") if name in keys.nodes]
    if len(given) > 1 and given[0] in ("usage", "clock"):
        message = f"'{given[1]}' cannot go with '{given[0]}'"
        keys.reader.report(Code.BAD_VALUE, keys.nodes[given[1]], message, "Keep one of them.")
    if "down_on" in keys.nodes and "usage" not in keys.nodes:
        message, hint = "'down_on' needs a 'usage' beside it", "Name the die, such as usage: d8"
        keys.reader.report(Code.MISSING_KEY, keys.nodes["down_on"], message, hint)


def read_remembered_roll(name: str, key: Text, keys: RememberedRollKeys) -> RememberedRoll:
    table = keys.table[0] if keys.table else Mention(key.value.strip(), key.line)
    return RememberedRoll(name, keys.title or title_of(key), table, keys.scale)
