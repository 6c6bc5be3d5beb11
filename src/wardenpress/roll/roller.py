"""A sitting of rolls. templates/scripts/core/roller.js does the same, draw for draw."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Dice, DiceError, SeededRandom, looks_like_dice, parse_dice
from wardenpress.markup.cells import pieces, plain
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.library import Library
from wardenpress.model.row_odds import spread_of
from wardenpress.model.table import Table, find_name
from wardenpress.roll.draw import Deck
from wardenpress.roll.result import Result

_BETWEEN_CELLS = " — "


class _Pending(NamedTuple):
    """A result whose place in the text is known, but which is yet to be rolled."""

    result: Result
    what: Table | Dice
    choices: Mapping[str, str]
    column: str = ""
    variant: str = ""
    modifier: int | None = None


class Roller:
    """Its rolls share streaks and unique draws. `nothing` and `empty` stand in for no row."""

    def __init__(
        self,
        library: Library,
        random: SeededRandom,
        choices: Mapping[str, str] | None = None,
        nothing: str = "No result",
        empty: str = "(empty)",
    ) -> None:
        self._library = library
        self._random = random
        self._choices = {name.casefold(): option for name, option in (choices or {}).items()}
        self._words = {"ignored": nothing, "empty": empty}
        self._decks: dict[tuple[str, str], Deck] = {}
        self._drawn: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._runs: dict[str, int] = defaultdict(int)

    def roll(
        self, what: Table | Dice, column: str = "", variant: str = "", modifier: int | None = None
    ) -> Result:
        """Depth first and left to right, without recursion: a chain of tables may be long."""
        result = Result()
        waiting = [_Pending(result, what, self._choices, column, variant, modifier)]
        rolls = length = 0
        while waiting:
            pending = waiting.pop()
            if not isinstance(pending.what, Table):
                self._throw(pending.result, pending.what, pending.modifier or 0)
                continue
            nested = self._read(pending, pending.what)
            waiting += reversed(nested)
            rolls += len(nested)
            length += sum(len(part) for part in pending.result.parts if isinstance(part, str))
            if rolls > limits.NESTED_ROLLS or length > limits.RESULT_LENGTH:
                raise ProblemError(_runaway(pending.what))
        if result.total is None and result.parts and isinstance(what, Table) and what.dice:
            result.total = next((p.total for p in result.parts if isinstance(p, Result)), None)
        return result

    def _throw(self, result: Result, dice: Dice, modifier: int) -> None:
        total, result.faces = self._random.throw(dice)
        result.dice, result.total = dice.text, total + modifier
        result.parts.append(str(result.total))

    def _read(self, pending: _Pending, table: Table) -> list[_Pending]:
        result = pending.result
        result.table, result.title, result.choice = table.id, table.title, table.choice
        if table.dice and table.read == "each" and len(table.columns) > 1 and not pending.column:
            each = [pending._replace(result=Result(), column=name) for name in table.columns]
            for index, part in enumerate(each):
                result.parts += [f"{'; ' if index else ''}{part.column}: ", part.result]
            return each

        choices, column = pending.choices, find_name(pending.column, table.columns)
        option = find_name(choices.get(table.choice.casefold(), ""), table.options) or 0
        if table.dice is None:
            result.row, result.option = option, plain(table.options[option])
        else:
            if table.options and column is None:
                column = option
            elif table.choice:
                choices = {**choices, table.choice.casefold(): pending.column}
            result.option = "" if column is None else table.columns[column]
            self._draw(pending, table)
        if result.row is None:
            result.parts.append(self._words[result.status])
            self._runs[table.id] = 0
            return []

        cells = table.rows[result.row].cells
        cells = self._after_streak(result, table, cells if column is None else (cells[column],))
        legend = {plain(name).casefold(): meaning for name, meaning in table.legend}
        result.meaning = plain(legend.get(result.name.casefold(), ""))
        return self._fill(result, cells, table.folder, choices)

    def _draw(self, pending: _Pending, table: Table) -> None:
        result, variant = pending.result, table.variant(pending.variant)
        result.variant = variant.name if variant else ""
        key = (table.id, result.variant)
        if key not in self._decks:
            self._decks[key] = Deck(spread_of(table, variant))
        modifier = table.usual_modifier if pending.modifier is None else pending.modifier
        drawn = self._drawn[table.id, "" if table.read == "across" else result.option]
        draw = self._decks[key].draw(self._random, modifier, drawn)
        result.dice = self._decks[key].dice.text
        if draw is None:
            result.status = "empty"
            return
        (result.total, result.faces), result.row = draw
        if draw.row is None:
            result.status = "ignored"
        elif table.unique:
            drawn.add(draw.row)

    def _after_streak(
        self, result: Result, table: Table, cells: tuple[str, ...]
    ) -> tuple[str, ...]:
        result.name = plain(cells[0])
        if streak := table.streak:
            goes_on = result.name.casefold() == streak.result.casefold()
            self._runs[table.id] = self._runs[table.id] + 1 if goes_on else 0
            if self._runs[table.id] >= streak.times:
                result.name, result.status = plain(streak.becomes), "streak"
                return (streak.becomes,)
        return cells

    def _fill(
        self, result: Result, cells: tuple[str, ...], folder: str, choices: Mapping[str, str]
    ) -> list[_Pending]:
        nested = []
        for index, cell in enumerate(filter(None, cells)):
            result.parts += [_BETWEEN_CELLS] if index else []
            for piece in pieces(cell):
                part = piece if isinstance(piece, str) else self._plan(piece.text, folder, choices)
                if isinstance(part, _Pending):
                    nested.append(part)
                result.parts.append(part.result if isinstance(part, _Pending) else part)
        return nested

    def _plan(self, text: str, folder: str, choices: Mapping[str, str]) -> _Pending | str:
        if looks_like_dice(text):
            try:
                return _Pending(Result(), parse_dice(text), choices)
            except DiceError:
                return f"(({text}))"
        target = self._library.catalog.target(text, folder)
        if not (target and target.rollable):
            return target.title if target else f"(({text}))"
        table = self._library.table(target.id)
        return _Pending(Result(), table, choices, target.column, target.variant)


def _runaway(table: Table) -> Problem:
    message = (
        f"one roll may lead to {limits.NESTED_ROLLS:,} others "
        f"and {limits.RESULT_LENGTH:,} characters at most"
    )
    hint = "Make the rows that roll again rarer."
    return Problem(Code.TOO_LARGE, message, table.file, table.line, hint)
