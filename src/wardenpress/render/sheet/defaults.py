"""A useful sheet for a journey whose file says little or nothing about one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from wardenpress import limits
from wardenpress.markup.cells import plain
from wardenpress.model.journey.procedure import Counter, Journey
from wardenpress.model.journey.sheet import Card, Column, Sheet, Track
from wardenpress.model.journey.steps import Step
from wardenpress.model.journey.tables import find_table
from wardenpress.model.mention import Mention
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.render.theme import Theme

_UNLIMITED_COUNTER = 8
_MOST_STORES = 6
"""With more columns for the party's counters, the log would have no room to write in."""


def complete_sheet(library: Library, theme: Theme, journey: Journey) -> Sheet:
    sheet, say = journey.sheet, theme.say
    daily = _tables(library, journey, journey.each_day)
    moving = [step for each in journey.actions if journey.moves(each) for step in each.steps]
    watchly = _tables(library, journey, (*moving, *journey.each_watch))
    watchly = {key: table for key, table in watchly.items() if key not in daily}
    counters = [each for each in journey.counters if each.title and each.section == "counters"]
    tracks = sheet.tracks or tuple(Track(c.title, counter_boxes(c)) for c in counters if c.personal)
    stores = (
        Column(each.title, boxes=counter_boxes(each) if each.levels or each.dice else (), width=4)
        for each in counters
        if not each.personal
    )
    actions = Column(say("sheet.action"), width=20, example=(journey.actions[0].title,))
    steps = [
        *(say("sheet.step_dawn", table=table.title) for table in daily.values()),
        say("sheet.step_choose", actions=", ".join(each.title for each in journey.actions)),
        *(say("sheet.step_roll", table=table.title) for table in watchly.values()),
        say("sheet.step_record"),
    ]
    return replace(
        sheet,
        procedure=sheet.procedure
        or ((say("sheet.procedure"), tuple(Mention(step, 1) for step in steps)),),
        each_day=sheet.each_day or (*map(_column, daily.values()), *islice(stores, _MOST_STORES)),
        each_watch=sheet.each_watch or (actions, *map(_column, watchly.values())),
        tracks=tracks,
        cards=sheet.cards or (Card(say("sheet.character"), tracks),),
    )


def counter_boxes(counter: Counter) -> tuple[str, ...]:
    """Levels are labelled in the order in which they are reached."""
    if counter.dice:
        return counter.dice[::-1]
    levels = counter.levels[1:] if counter.start == counter.least else counter.levels[:0:-1]
    count = min(counter.most or _UNLIMITED_COUNTER, limits.SHEET_BOXES)
    return levels[: limits.SHEET_BOXES] or ("",) * count


def _column(table: Table) -> Column:
    first = plain(table.rows[0].cells[0])
    example = first if len(first) < 20 else table.rows[0].label
    return Column(table.title, Mention(f"/{table.id}", 1), example=(example,))


def _tables(library: Library, journey: Journey, steps: Iterable[Step]) -> dict[str, Table]:
    """The tables that these steps roll for the whole party, not in answer to another roll."""
    routines = {routine.name: routine.steps for routine in journey.routines}

    def rolled(steps: Iterable[Step]) -> Iterator[Table]:
        for step in steps:
            if step.verb == "roll" and (found := find_table(library, journey, step.operand)):
                yield found[0]
            elif step.verb == "do":
                yield from rolled(routines.pop(step.operand, ()))
            elif step.verb == "if":
                yield from rolled(inner for branch in step.branches for inner in branch.steps)

    return {table.id: table for table in rolled(steps) if table.dice}
