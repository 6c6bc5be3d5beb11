"""Starts a roll, throws its dice and keeps it within limits.

scripts/core/roll/roller.js does the same, draw for draw.
"""

from collections import defaultdict
from collections.abc import Mapping

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Dice, SeededRandom
from wardenpress.dice.decks import deck_named
from wardenpress.model.flower import Flower
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.rolls import rows
from wardenpress.model.rolls.row_index import RowIndex
from wardenpress.model.rolls.steps import Steps, run
from wardenpress.model.row_odds import spread_of
from wardenpress.model.table import Table, find_name
from wardenpress.roll.draw import Draw, RowDrawer
from wardenpress.roll.evaluation import RowEvaluation
from wardenpress.roll.result import Result
from wardenpress.roll.table_rolls import roll_each_column, roll_generator, roll_row, wanted_cells
from wardenpress.roll.value import Request, Value


class Roller:
    """Its rolls share streaks, draws and flowers. `strings` are the project's interface strings."""

    def __init__(
        self,
        library: Library,
        random: SeededRandom,
        strings: Mapping[str, str],
        choices: Mapping[str, str] | None = None,
    ) -> None:
        self.strings = strings
        self.library = library
        self.restart(random, choices or {})
        self._rolls = self._length = 0
        self._drawers: dict[tuple[str, str], RowDrawer] = {}
        self._indexes: dict[tuple[str, str], RowIndex] = {}
        self._resolved: dict[tuple[str, int], list[rows.ResolvedCell]] = {}
        self._again: dict[tuple[str, int | None], frozenset[int]] = {}

    def restart(self, random: SeededRandom, choices: Mapping[str, str]) -> None:
        """As a new roller would be, but with what it has worked out about the tables."""
        self._random = random
        self._choices = {name.casefold(): option for name, option in choices.items()}
        self._drawn: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._runs: dict[str, int] = defaultdict(int)
        self._hexes: dict[str, int] = {}

    def roll(
        self, what: Table | Dice, column: str = "", variant: str = "", modifier: int | None = None
    ) -> Result:
        if not isinstance(what, Table):
            return self.throw(what, modifier or 0)
        self._rolls = self._length = 0
        request = Request(what, self._choices, column, variant, modifier)
        (result,) = run(self.roll_table(request)).parts
        assert isinstance(result, Result)
        return result

    def read_row(self, table: Table, row: int, column: str = "") -> Result:
        """A row that is already known, with the rolls in it. It counts toward no streak."""
        self._rolls = self._length = 0
        result = Result(table.id, table.title, table.roll or "", row=row)
        evaluation = self.evaluation(Request(table, self._choices, column), result, row)
        run(evaluation.show(wanted_cells(table, row, find_name(column, table.columns))))
        return result

    # What a row's evaluation asks for

    def request_for(self, target: Target, choices: Mapping[str, str]) -> Request:
        return Request(self.library.table(target.id), choices, target.column, target.variant)

    def roll_table(self, request: Request) -> Steps[Value]:
        table = request.table
        result = Result(table.id, table.title, choice=table.choice)
        if table.kind == "generator":
            return roll_generator(self, request, result)
        is_each = table.dice and table.read == "each" and len(table.columns) > 1
        if is_each and not (request.column or request.key):
            return roll_each_column(self, request, result)
        return roll_row(self, request, result)

    def throw(self, dice: Dice, modifier: int = 0) -> Result:
        total, faces = self._random.throw(dice)
        total += modifier
        return Result(dice=dice.text, total=total, faces=faces, cells=[[str(total)]])

    def count(self, table: Table, rolls: int = 0, length: int = 0) -> None:
        self._rolls += rolls
        self._length += length
        if self._rolls > limits.NESTED_ROLLS or self._length > limits.RESULT_LENGTH:
            message = (
                f"one roll may lead to {limits.NESTED_ROLLS:,} others "
                f"and {limits.RESULT_LENGTH:,} characters at most"
            )
            raise self.refuse(table, message, "Make the rows that roll again rarer.")

    def refuse(self, table: Table, message: str, hint: str) -> Exception:
        return ProblemError(Problem(Code.TOO_LARGE, message, table.file, table.line, hint))

    # What the ways of rolling a table ask for

    def draw(self, result: Result, request: Request, column: int | None) -> None:
        table = request.table
        variant = table.variant(request.variant)
        result.variant = variant.name if variant else ""
        key = (table.id, result.variant)
        if key not in self._drawers:
            self._drawers[key] = RowDrawer(spread_of(table, variant))
        modifier = table.usual_modifier if request.modifier is None else request.modifier
        if table.flower:
            self._move(result, table.id, table.flower, self._drawers[key])
            return
        pile = "" if table.read == "across" else result.option
        deck = self._drawers[key].dice.deck
        # A deck's pile holds cards, whichever column they were drawn for. Other piles hold rows.
        drawn = self._drawn[table.id, "" if deck else pile]
        passed_over = set() if deck else drawn
        if request.taken is not None:
            passed_over = passed_over | request.taken[pile]
        if request.is_again:
            passed_over = passed_over | self._rows_that_roll_again(table, column)
        if deck:
            draw = self._drawers[key].draw_card(self._random, drawn, passed_over)
        else:
            draw = self.draw_row(table, column, self._drawers[key], modifier, passed_over)
        result.dice = self._drawers[key].dice.text
        if draw is None:
            result.status = "empty"
            return
        (result.total, result.faces), result.row = draw
        if deck:
            drawn.add(draw.throw.total)
            result.card = deck_named(deck).cards[draw.throw.total - 1]
        if draw.row is None:
            result.status = "ignored"
            return
        if table.unique:
            drawn.add(draw.row)
        if request.taken is not None:
            request.taken[pile].add(draw.row)

    def _move(self, result: Result, table_id: str, flower: Flower, drawer: RowDrawer) -> None:
        result.dice, (thrown, result.faces) = drawer.dice.text, self._random.throw(drawer.dice)
        at = self._hexes[table_id] = flower.moved(self._hexes.get(table_id, flower.start), thrown)
        result.thrown, result.total, result.row = thrown, at, drawer.row_at(at)

    def draw_row(
        self, table: Table, column: int | None, drawer: RowDrawer, modifier: int, out: set[int]
    ) -> Draw | None:
        """Throws for a row that is not `out`."""
        return drawer.draw(self._random, modifier, out)

    def find(self, result: Result, request: Request, key: Value) -> None:
        table = request.table
        if (table.id, request.variant) not in self._indexes:
            index = RowIndex(table, table.variant(request.variant))
            self._indexes[table.id, request.variant] = index
        result.row = self._indexes[table.id, request.variant].find(key.name, key.total)
        result.status = "ignored" if result.row is None else ""

    def count_streak(self, result: Result, request: Request) -> bool:
        """Whether the streak is now long enough. A row that is only read does not count."""
        table, streak = request.table, request.table.streak
        if not streak or request.key:
            return False
        goes_on = result.row is not None and result.name.casefold() == streak.result.casefold()
        self._runs[table.id] = self._runs[table.id] + 1 if goes_on else 0
        return self._runs[table.id] >= streak.times

    def evaluation(self, request: Request, result: Result, row: int) -> RowEvaluation:
        table = request.table
        if (table.id, row) not in self._resolved:
            self._resolved[table.id, row] = rows.resolve_row(table, row, self.library.catalog)
        labels = [each.label for each in table.rows] if table.kind == "generator" else ()
        return RowEvaluation(self, request, result, self._resolved[table.id, row], labels)

    def _rows_that_roll_again(self, table: Table, column: int | None) -> frozenset[int]:
        if (table.id, column) not in self._again:
            found = rows.rows_that_roll_again(table, column, self.library.catalog)
            self._again[table.id, column] = found
        return self._again[table.id, column]
