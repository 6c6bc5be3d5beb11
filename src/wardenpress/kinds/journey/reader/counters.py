"""What a journey keeps track of: counters, marks, traits and remembered rolls."""

from collections.abc import Iterable, Iterator

from wardenpress.codes import Code
from wardenpress.kinds.journey.reader.steps import STEPS
from wardenpress.kinds.journey.reader.value_types import CONDITION, MENTIONS, TitledKeys, title_of
from wardenpress.model.journey.procedure import Counter, RememberedRoll
from wardenpress.model.mention import Mention
from wardenpress.read.yaml.fields import LARGEST
from wardenpress.read.yaml.keys import Key, ValueType
from wardenpress.read.yaml.nodes import Text
from wardenpress.read.yaml.value_types import TEXT, TEXTS, one_of, optional, unread, whole_number


class CounterKeys(TitledKeys):
    for_ = Key(
        one_of(("party", "character"), "party"),
        "It belongs to the `party`, which is the default, or to each `character`.",
    )
    start = Key(unread(TEXT.schema), "It starts at this value. The default is `least`.")
    least = Key(unread({"type": "integer"}), "It never falls below this value. The default is 0.")
    most = Key(optional(whole_number(1, least=1)), "It never rises above this value.")
    lasts = Key(
        one_of(("campaign", "journey", "leg", "day", "watch"), "campaign"),
        "It goes back to its start after each `watch`, `day`, `leg` or `journey`. "
        "By default it lasts the `campaign`.",
    )
    full = Key(TEXT, "This is shown when it reaches `most`, such as `Too cold to fight`.")
    shown = Key(CONDITION, "It is shown only when this condition holds.")
    levels = Key(TEXTS, "These are names for its values, from the lowest up: `[Empty, d4, d6]`.")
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
        most = keys.most or (None if section == "counters" else 1)
        least = reader.number(keys.least, most=most or LARGEST)
        if keys.levels:
            most = least + len(keys.levels) - 1
            if keys.most not in (None, most):
                message = f"'most' is {keys.most}, but the levels end at {most}"
                reader.report(Code.BAD_VALUE, keys.nodes["most"], message, "Leave 'most' out.")
        if keys.when_full and most is None:
            hint = "Say when it is full, such as most: 4"
            reader.report(Code.MISSING_KEY, key, "'when_full' needs a 'most' beside it", hint)
        if most == 1 and not keys.levels:
            start = int(reader.flag(keys.start))
        else:
            start = reader.number(keys.start, least, least, most or LARGEST)
        yield Counter(
            name=name,
            title=keys.title or (title_of(key) if is_trait else ""),
            line=key.line,
            section=section,
            personal=is_trait or keys.for_ == "character",
            start=start,
            least=least,
            most=most,
            lasts=keys.lasts,
            full=keys.full,
            shown=keys.shown,
            levels=keys.levels,
            when_full=keys.when_full,
            when_empty=keys.when_empty,
        )


def read_remembered_roll(name: str, key: Text, keys: RememberedRollKeys) -> RememberedRoll:
    table = keys.table[0] if keys.table else Mention(key.value.strip(), key.line)
    return RememberedRoll(name, keys.title or title_of(key), table, keys.scale)
