"""A procedure: what is asked, what is counted, and what happens each day and turn."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wardenpress.model.journey.sheet import Sheet
from wardenpress.model.journey.steps import Branch, Condition, Step, walk
from wardenpress.model.mention import Mention

SEASON = "season"
"""The choice whose options each get a pre-rolled sheet."""


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    """As it is written in the page's address and in conditions."""
    title: str
    line: int
    rows: tuple[str, ...] = ()
    """The names that tables use for the option. The first one makes a table's choice."""
    length: int | None = None
    """None means that `option_length` reads the length from the choice's table."""
    times: float = 1
    speed: float = 1
    modifier: int = 0
    per_day: int = 0
    """What it adds to the supplies that each character needs in a day."""
    applies: Condition = ()
    """The option's length, factors and modifier count only when this holds."""
    suits: Condition = ()
    """The option is the default when this holds."""
    covers: tuple[str, ...] = ()
    """The terrains of a map that it stands for."""


@dataclass(frozen=True, slots=True)
class Choice:
    name: str
    title: str
    line: int
    section: str
    """`route` (for each leg or hex), `setup`, `assumptions`, or `action`."""
    options: tuple[Option, ...]
    table: Mention | None = None
    """The lookup table, or `table.Column`, that holds its options' lengths."""
    answers: str = ""
    """The name that tables give this choice."""
    note: str = ""

    @property
    def has_lengths(self) -> bool:
        return bool(self.table) or any(option.length for option in self.options)


@dataclass(frozen=True, slots=True)
class Counter:
    name: str
    title: str
    """A counter without a title is not shown in the tracker."""
    line: int
    section: str
    """`counters`, `marks` (yes or no) or `traits` (what a character brings)."""
    personal: bool
    start: int = 0
    least: int = 0
    most: int | None = None
    lasts: str = "campaign"
    full: str = ""
    """The words to show when the counter reaches `most`."""
    shown: Condition = ()
    levels: tuple[str, ...] = ()
    """What its values are called, from `least` up, if they are not shown as numbers."""
    when_full: tuple[Step, ...] = ()
    when_empty: tuple[Step, ...] = ()
    dice: tuple[str, ...] = ()
    """For a usage die, the die that it is at each value from 1 up."""
    down_on: int = 0
    """A usage die steps down when it shows this number or less."""
    is_clock: bool = False


class RememberedRoll(NamedTuple):
    """A table whose latest result is kept, such as the weather. Files call these `readings`."""

    name: str
    title: str
    table: Mention
    scale: tuple[Mention, ...]


class UsualAction(NamedTuple):
    action: str
    when: Condition
    line: int


class Watch(NamedTuple):
    title: str
    night: bool
    usual: tuple[UsualAction, ...]
    """The first of these that is possible is offered, and is what the forecast does."""


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    title: str
    line: int
    steps: tuple[Step, ...]
    note: str = ""
    needs: Condition = ()
    tasks: "tuple[Action, ...]" = ()
    """What each character may do as part of it."""
    choices: tuple[str, ...] = ()


class Barrier(NamedTuple):
    """A terrain of a map that is entered only by road, while its condition holds."""

    terrain: str
    when: Condition


class Assumption(NamedTuple):
    text: str
    when: Condition


class Forecast(NamedTuple):
    days: int
    expect: tuple[tuple[Mention, str], ...]
    """Counters whose gains, or else whose use, are reported, each with its caption."""
    supply: Mention | None
    per_day: int
    assumes: tuple[Assumption, ...]


class Turn(NamedTuple):
    title: str
    seconds: int
    """With 0, the turns are counted but take no time."""


@dataclass(frozen=True, slots=True)
class Journey:
    """A journey.yaml or, if it has a `turn` in place of Watches and a route, a procedure file."""

    id: str
    title: str
    file: str
    kind: str
    description: str
    watches: tuple[Watch, ...]
    choices: tuple[Choice, ...]
    counters: tuple[Counter, ...]
    remembered_rolls: tuple[RememberedRoll, ...]
    actions: tuple[Action, ...]
    free_actions: tuple[Action, ...]
    """What one character can do at any time, without spending a Watch."""
    each_day: tuple[Step, ...]
    each_watch: tuple[Step, ...]
    day_end: tuple[Step, ...]
    routines: tuple[Branch, ...]
    event_on_arrival: bool
    may_arrive: Condition
    """The party cannot finish a leg until this holds, however far it has travelled."""
    forecast: Forecast
    sheet: Sheet
    impassable: tuple[Barrier, ...] = ()
    settlement: tuple[Step, ...] = ()
    """What a day's rest between journeys does."""
    turn: Turn | None = None
    map: Mention | None = None
    """The map of points on which a procedure's `move` goes from room to room."""

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.id)

    @property
    def seasons(self) -> tuple[str, ...]:
        choice = self.choice(SEASON)
        return tuple(option.rows[0] for option in choice.options) if choice else ()

    def choice(self, name: str) -> Choice | None:
        return next((each for each in self.choices if each.name == name), None)

    def counter(self, name: str) -> Counter | None:
        return next((each for each in self.counters if each.name == name), None)

    def actions_and_tasks(self) -> Iterator[Action]:
        for action in self.actions:
            yield from (action, *action.tasks)
        yield from self.free_actions

    def steps(self) -> Iterator[Step]:
        """Every step in the file."""
        yield from walk((*self.each_day, *self.each_watch, *self.day_end, *self.settlement))
        for counter in self.counters:
            yield from walk((*counter.when_full, *counter.when_empty))
        for action in self.actions_and_tasks():
            yield from walk(action.steps)
        for routine in self.routines:
            yield from walk(routine.steps)

    def conditions(self) -> Iterator[Condition]:
        """Every condition that affects what happens, rather than what is shown."""
        yield self.may_arrive
        yield from (step.when for step in self.steps())
        yield from (action.needs for action in self.actions_and_tasks())
        yield from (usual.when for watch in self.watches for usual in watch.usual)
        for choice in self.choices:
            for option in choice.options:
                yield from (option.applies, option.suits)

    def conditions_for_showing(self) -> Iterator[Condition]:
        yield from (counter.shown for counter in self.counters)
        yield from (barrier.when for barrier in self.impassable)
        yield from (assumption.when for assumption in self.forecast.assumes)

    def moves(self, action: Action) -> bool:
        """Says whether the action moves the party, in which case everyone takes it together."""
        routines = {routine.name: routine.steps for routine in self.routines}
        waiting = [action.steps]
        while waiting:
            for step in walk(waiting.pop()):
                if step.verb == "move":
                    return True
                if step.verb == "do":
                    waiting.append(routines.pop(step.operand, ()))
        return False
