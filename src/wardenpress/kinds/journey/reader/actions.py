"""The Watches of a day, and what the party can do in them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wardenpress.kinds.journey.reader.choices import CHOICES, read_choices
from wardenpress.kinds.journey.reader.steps import STEPS
from wardenpress.kinds.journey.reader.value_types import (
    CONDITION,
    MENTIONS,
    TitledKeys,
    by_name,
    split_condition,
    title_of,
)
from wardenpress.model.journey.procedure import Action, Choice, UsualAction, Watch
from wardenpress.read.yaml.keys import Key, Keys
from wardenpress.read.yaml.nodes import Text
from wardenpress.read.yaml.value_types import FLAG, TEXT, section


class WatchKeys(Keys):
    title = Key(TEXT, "This is the Watch's name, such as `Morning`.", required=True, alone=Text)
    night = Key(FLAG, "`true` makes it a night Watch.")
    usual = Key(
        MENTIONS,
        "The tracker offers the first of these actions that is possible: `[camp if night, "
        "travel]`.",
    )


class TaskKeys(TitledKeys):
    note = Key(TEXT, "This line of help is shown with it.")
    needs = Key(CONDITION, "It is offered only when this condition holds, such as `not lost`.")
    steps = Key(STEPS, "These steps happen when it is taken.")


class ActionKeys(TaskKeys):
    tasks = Key(
        by_name(section(TaskKeys)), "Each character takes one of these tasks during the action."
    )
    choices = Key(CHOICES, "The Warden makes these choices when taking the action.")


def read_watch(keys: WatchKeys) -> Watch:
    usual = (UsualAction(*split_condition(keys.reader, each), each.line) for each in keys.usual)
    return Watch(keys.title, keys.night, tuple(usual))


def read_actions(
    named: Iterable[tuple[str, Text, ActionKeys]], choices: list[Choice]
) -> Iterator[Action]:
    """Each action's own choices are added to `choices`."""
    for name, key, keys in named:
        own = list(read_choices(keys.choices, "action"))
        choices += own
        yield replace(
            read_task(name, key, keys),
            tasks=tuple(read_task(*each) for each in keys.tasks),
            choices=tuple(choice.name for choice in own),
        )


def read_task(name: str, key: Text, keys: TaskKeys) -> Action:
    return Action(name, keys.title or title_of(key), key.line, keys.steps, keys.note, keys.needs)
