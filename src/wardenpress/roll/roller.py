"""Rolls tables. templates/scripts/core/roller.js does the same, draw for draw."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Dice, SeededRandom
from wardenpress.markup.cells import pieces, plain
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import DiceRoll, Node, TableMention, TableRoll, Unreadable
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.row_odds import spread_of
from wardenpress.model.table import Table, find_name
from wardenpress.roll.draw import RowDrawer
from wardenpress.roll.result import Cell, Result
from wardenpress.roll.steps import Steps, run


class _Request(NamedTuple):
    table: Table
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
        self._drawers: dict[tuple[str, str], RowDrawer] = {}
        self._drawn: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._runs: dict[str, int] = defaultdict(int)
        self._rolls = self._length = 0

    def roll(
        self, what: Table | Dice, column: str = "", variant: str = "", modifier: int | None = None
    ) -> Result:
        if not isinstance(what, Table):
            return self._throw(what, modifier or 0)
        self._rolls = self._length = 0
        result = run(self._roll_table(_Request(what, self._choices, column, variant, modifier)))
        if result.total is None and what.dice:
            result.total = next((p.total for p in result.parts if isinstance(p, Result)), None)
        return result

    def read_row(self, table: Table, row: int, column: str = "") -> Result:
        """A row that is already known, with the rolls in it. It counts toward no streak."""
        self._rolls = self._length = 0
        result = Result(table.id, table.title, table.roll or "", row=row)
        cells, index = table.rows[row].cells, find_name(column, table.columns)
        run(self._fill(result, table, cells if index is None else (cells[index],), self._choices))
        return result

    def _throw(self, dice: Dice, modifier: int) -> Result:
        total, faces = self._random.throw(dice)
        total += modifier
        return Result(dice=dice.text, total=total, faces=faces, cells=[[str(total)]])

    def _roll_table(self, request: _Request) -> Steps[Result]:
        table, choices = request.table, request.choices
        result = Result(table.id, table.title, choice=table.choice)
        if table.dice and table.read == "each" and len(table.columns) > 1 and not request.column:
            line: Cell = []
            for name in table.columns:
                line.append(f"{'; ' if line else ''}{name}: ")
                self._count(table, rolls=1, length=len(name))
                line.append((yield self._roll_table(request._replace(column=name))))
            result.cells = [line]
            return result

        column = find_name(request.column, table.columns)
        option = find_name(choices.get(table.choice.casefold(), ""), table.options) or 0
        if table.dice is None:
            result.row, result.option = option, plain(table.options[option])
        else:
            if table.options and column is None:
                column = option
            elif table.choice:
                choices = {**choices, table.choice.casefold(): request.column}
            result.option = "" if column is None else table.columns[column]
            self._draw(result, request)
        if result.row is None:
            result.cells = [[self._words[result.status]]]
            self._runs[table.id] = 0
            return result

        cells = table.rows[result.row].cells
        cells = self._after_streak(result, table, cells if column is None else (cells[column],))
        legend = {plain(name).casefold(): meaning for name, meaning in table.legend}
        result.meaning = plain(legend.get(result.name.casefold(), ""))
        yield self._fill(result, table, cells, choices)
        return result

    def _draw(self, result: Result, request: _Request) -> None:
        table = request.table
        variant = table.variant(request.variant)
        result.variant = variant.name if variant else ""
        key = (table.id, result.variant)
        if key not in self._drawers:
            self._drawers[key] = RowDrawer(spread_of(table, variant))
        modifier = table.usual_modifier if request.modifier is None else request.modifier
        drawn = self._drawn[table.id, "" if table.read == "across" else result.option]
        draw = self._drawers[key].draw(self._random, modifier, drawn)
        result.dice = self._drawers[key].dice.text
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
        self, result: Result, table: Table, cells: tuple[str, ...], choices: Mapping[str, str]
    ) -> Steps[None]:
        """Evaluates the cells from left to right."""
        for text in filter(None, cells):
            cell: Cell = []
            for piece in pieces(text):
                if isinstance(piece, str):
                    self._count(table, length=len(piece))
                    cell.append(piece)
                else:
                    self._count(table, rolls=1)
                    node = resolve_roll(piece.text, table.folder, self._library.catalog)
                    cell.append((yield self._evaluate(node, choices)))
            result.cells.append(cell)

    def _evaluate(self, node: Node, choices: Mapping[str, str]) -> Steps[str | Result]:
        match node:
            case DiceRoll(dice):
                return self._throw(dice, 0)
            case TableRoll(target):
                table = self._library.table(target.id)
                request = _Request(table, choices, target.column, target.variant)
                result: Result = yield self._roll_table(request)
                return result
            case TableMention(target):
                return target.title
            case Unreadable():
                return node.as_typed

    def _count(self, table: Table, rolls: int = 0, length: int = 0) -> None:
        self._rolls += rolls
        self._length += length
        if self._rolls > limits.NESTED_ROLLS or self._length > limits.RESULT_LENGTH:
            message = (
                f"one roll may lead to {limits.NESTED_ROLLS:,} others "
                f"and {limits.RESULT_LENGTH:,} characters at most"
            )
            hint = "Make the rows that roll again rarer."
            raise ProblemError(Problem(Code.TOO_LARGE, message, table.file, table.line, hint))
