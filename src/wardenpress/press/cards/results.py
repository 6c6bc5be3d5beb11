"""Rolled results as a list to tick off, and that list as Markdown."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import SeededRandom
from wardenpress.model.print.cards import Cards
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.render.theme import Theme
from wardenpress.roll import Result, Roller

_MARKDOWN_MAKER = "<!-- Made by Wardenpress -->"
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|$#]|(?<=\()\(")


class Entry(NamedTuple):
    """Its words are plain text."""

    text: str
    fields: list[tuple[str, str]]
    meaning: str
    result: Result


class ResultList(NamedTuple):
    title: str
    source: str
    """An id, which decides the rule set."""
    file: str
    seed: str
    settings: list[str]
    """How it was rolled, such as `terrain: Woods`."""
    parts: list[tuple[str, list[Entry]]]
    """For each table, its title and its results."""


def roll_target(
    cards: Cards, target: Target, times: int, library: Library, theme: Theme
) -> Iterator[Result]:
    """Each table starts from the seed, so that it gives what `wardenpress roll` would."""
    choices = {choice: option for (choice, _), option in cards.choices}
    roller = Roller(library, SeededRandom(cards.seed), theme.strings, choices)
    table = library.table(target.id)
    return (roller.roll(table, target.column, target.variant) for _ in range(times))


def roll_lists(cards: Cards, library: Library, theme: Theme) -> ResultList:
    parts = []
    for target in cards.targets(library.catalog):
        results = roll_target(cards, target, cards.rolls, library, theme)
        parts.append((target.title, entries_of(results, library.table(target.id), target.column)))
    settings = [f"{choice}: {option}" for (choice, _), option in cards.choices]
    return ResultList(cards.title, cards.id, cards.file, cards.seed, settings, parts)


def entries_of(results: Iterable[Result], table: Table | None, column: str) -> list[Entry]:
    entries, length = [], 0
    for result in results:
        fields = [] if column else [each for each in result.fields.items() if each[1]]
        text = "" if fields and table and table.shows_fields else result.text
        entries.append(Entry(text, fields, result.meaning, result))
        length += len(text) + len(result.meaning) + sum(len(value) for _, value in fields)
        if table and length > limits.PRINTED_LENGTH:
            message = f"a list may have {limits.PRINTED_LENGTH:,} characters from a table at most"
            hint = "Ask for a smaller number of rolls."
            raise ProblemError(Problem(Code.TOO_LARGE, message, table.file, table.line, hint))
    return entries


def about(listed: ResultList, theme: Theme) -> str:
    return " · ".join([*listed.settings, theme.say("cards.seed", seed=listed.seed)])


def as_markdown(listed: ResultList, theme: Theme, credit: str) -> str:
    lines = [f"# {_escaped(listed.title)}", "", _escaped(about(listed, theme)), ""]
    for entry in (entry for _, entries in listed.parts for entry in entries):
        fields = "; ".join(f"**{_escaped(k)}:** {_escaped(v)}" for k, v in entry.fields)
        said = filter(None, (_escaped(entry.text), fields, _escaped(entry.meaning)))
        lines.append("- [ ] " + "  \n  ".join(said))
    return "\n".join([*lines, "", *([credit, ""] if credit else []), _MARKDOWN_MAKER, ""])


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
