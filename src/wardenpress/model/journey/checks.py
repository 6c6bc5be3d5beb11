"""What a procedure does in each turn or in every few, as a tracker or a sheet lists it."""

from collections.abc import Iterable, Iterator
from math import lcm
from typing import NamedTuple

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.steps import Step
from wardenpress.model.journey.tables import find_table
from wardenpress.model.project.library import Library


class Check(NamedTuple):
    step: Step
    title: str
    """The table's or the counter's title, or the words that are said."""
    every: int
    is_sure: bool
    """False if it depends on a condition."""


def checks_in(library: Library, procedure: Journey, steps: Iterable[Step]) -> list[Check]:
    """Lists the rolls, counts and reminders among these steps, but not what follows from a roll."""
    routines = {routine.name: routine.steps for routine in procedure.routines}

    def within(steps: Iterable[Step], every: int, is_sure: bool) -> Iterator[Check]:
        for step in steps:
            inner = [each for branch in step.branches for each in branch.steps]
            if step.verb == "every":
                yield from within(inner, lcm(every, int(step.value)), is_sure)
            elif step.verb == "if":
                yield from within(inner, every, False)
            elif step.verb in ("each", "everyone", "do"):
                yield from within(inner or routines.get(step.operand, ()), every, is_sure)
            elif title := _title(library, procedure, step):
                yield Check(step, title, every, is_sure)

    return list(within(steps, 1, True))


def _title(library: Library, procedure: Journey, step: Step) -> str:
    if step.verb == "roll" and (found := find_table(library, procedure, step.operand)):
        return found[0].title
    if step.verb in ("add", "use") and (counter := procedure.counter(step.operand)):
        return counter.title
    is_reminder = step.verb in ("say", "ask", "offer") and "{who}" not in step.operand
    return step.operand if is_reminder else ""
