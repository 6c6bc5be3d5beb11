"""A table that is numbered like a die's either has a roll, or is read by one with `at`."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.summary import Summary

_BEFORE_AT = re.compile(r"\sat\s", re.IGNORECASE)
_CAPITAL = re.compile(r"^capital\s+", re.IGNORECASE)


def check_lookups(summaries: Sequence[Summary], catalog: Catalog) -> Iterator[Problem]:
    doubtful = [table for each in summaries for table in each.tables if table.likely_roll]
    read_by_rolls = set(_read_with_at(summaries, catalog)) if doubtful else set()
    for table in doubtful:
        if table.id not in read_by_rolls:
            message = "these rows are numbered like a die's, but with no roll they cannot be rolled"
            hint = (
                f"Add roll: {table.likely_roll}. "
                "If they are only to be looked up, name the numbers instead, as in label: Level"
            )
            yield Problem(Code.MISSING_KEY, message, table.file, table.line, hint, "warning")


def _read_with_at(summaries: Sequence[Summary], catalog: Catalog) -> Iterator[str]:
    """Only the table's name is read: what follows `at` has a meaning only within its own row."""
    for roll in (each for summary in summaries for each in summary.citations):
        for at in _BEFORE_AT.finditer(roll.text) if roll.kind == "roll" else ():
            name = roll.text[: at.start()].strip()
            for spelling in (name, _CAPITAL.sub("", name)):
                if target := catalog.target(spelling, posixpath.dirname(roll.origin)):
                    yield target.id
