"""What a sheet pre-rolls has dice. That it exists is checked with the file's other references."""

from collections.abc import Iterator

from wardenpress.codes import Code
from wardenpress.dice import looks_like_dice
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.tables import find_table
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library


def check_sheet(journey: Journey, library: Library) -> Iterator[Problem]:
    for name, line in journey.sheet.rolls():
        found = find_table(library, journey, name)
        is_lookup = found and not found[0].roll
        if is_lookup or (not found and looks_like_dice(name)):
            message = f"'{name}' is not a table with dice, so a sheet cannot pre-roll it"
            hint = "Name a table that has a roll:, or leave this key out."
            yield Problem(Code.BAD_VALUE, message, journey.file, line, hint)
