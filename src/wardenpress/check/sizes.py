"""Checks that a roll stays within the number of rolls that the rollers will make for it."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import odds_of
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.arithmetic import OPERATIONS
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.rows import ResolvedCell, nodes_in, resolve_row, sole_node
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.rolls.steps import Steps, run
from wardenpress.model.table import find_name

Cells = Sequence[ResolvedCell]
"""Cells that are all rolled for one result."""
_Bounds = tuple[int, int]
_HINT = f"One roll may lead to {limits.NESTED_ROLLS:,} others at most. Ask for fewer."


class RollSizes:
    """A roll that is always too large is an error, and one that only can be is a warning."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._fewest = _Counter(self._certain_rows, min)
        self._most = _Counter(self._possible_rows, max)

    def check_lists(
        self, cells: Cells, file: str, line: int, labels: Sequence[str] = ()
    ) -> Iterator[Problem]:
        """Checks cells that hold a list, such as ((200 x gems)). A generator's have `labels`."""
        if not _has_list(cells):
            return
        cells = list(map(_under_label, cells, labels)) or cells
        if (count := run(self._fewest.in_cells(cells))) > limits.NESTED_ROLLS:
            yield _never_rolled(count, file, line)
        elif (count := run(self._most.in_cells(cells))) > limits.NESTED_ROLLS:
            message = f"this can lead to {count:,} rolls, and is then refused"
            yield Problem(Code.TOO_LARGE, message, file, line, _HINT, "warning")

    def check_chains(self) -> Iterator[Problem]:
        """Checks the tables whose rows all roll others, as those multiply without any list."""
        for table in self._library.catalog.tables():
            rows = self._certain_rows(Target(table.id, table.title)) if table.onward else []
            if rows and not any(map(_has_list, rows)):
                count = min(run(self._fewest.in_cells(cells)) for cells in rows)
                if count > limits.NESTED_ROLLS:
                    yield _never_rolled(count, table.file, table.line)

    def _certain_rows(self, target: Target) -> list[Cells]:
        """The rows of a table that cannot be rolled without rolling others, or else none."""
        table = self._library.catalog.table(target.id)
        if not table or target.column or target.variant:
            return []
        if table.roll == "generator":
            return self._possible_rows(target)
        if len(table.onward) < len(table.options):
            return []
        return [self._resolved(texts, table) for each in table.onward for texts in each.rows]

    def _resolved(self, texts: Iterable[str], table: TableSummary) -> Cells:
        scope = Scope(self._library.catalog, table.folder, has_rows=True)
        return [tuple(resolve_roll(text, scope) for text in texts)]

    def _possible_rows(self, target: Target) -> list[Cells]:
        table, catalog = self._library.table(target.id), self._library.catalog
        column = find_name(target.column, table.column_names)
        if table.kind == "generator":
            fields = resolve_row(table, 0, catalog)[: None if column is None else column + 1]
            return [list(map(_under_label, fields, (row.label for row in table.rows)))]
        rows = [resolve_row(table, index, catalog) for index in table.marked_rows]
        if column is not None:
            return [[cells[column]] for cells in rows]
        return [[cell] for cells in rows for cell in cells] if table.read == "pick" else [*rows]


class _Counter:
    """Counts rolls as the rollers do. `extreme` is `min` for the fewest, or `max` for the most."""

    def __init__(
        self, rows_of: Callable[[Target], list[Cells]], extreme: Callable[[Iterable[int]], int]
    ) -> None:
        self._rows_of = rows_of
        self._extreme = extreme
        self._counts: dict[Target, int] = {}

    def in_cells(self, cells: Cells) -> Steps[int]:
        count = 0
        names: dict[str, _Bounds] = {}
        for node in (piece for cell in cells for piece in cell if not isinstance(piece, str)):
            count += 1 + (yield self._beneath(node, names))
        return count

    def _beneath(self, node: nodes.Node, names: dict[str, _Bounds]) -> Steps[int]:
        count = 0
        match node:
            case nodes.TableRoll(target):
                count = yield self._in_table(target)
            case nodes.Repeat(times, roll):
                length = max(0, self._extreme(_bounds(times, names)))
                # A list that is too long in itself has a message of its own.
                if length <= limits.REPEATS:
                    count = length * (1 + (yield self._beneath(roll, names)))
            case nodes.Remember(roll, name):
                count = yield self._beneath(roll, names)
                names[name.casefold()] = _bounds(roll, names)
            case nodes.Capital(roll) | nodes.Article(roll):
                count = yield self._beneath(roll, names)
        return count

    def _in_table(self, target: Target) -> Steps[int]:
        if target not in self._counts:
            # A table that leads back to itself adds nothing, since loops have a check of their own.
            self._counts[target] = 0
            counts = []
            for cells in self._rows_of(target):
                counts.append((yield self.in_cells(cells)))
            count = self._extreme(counts or [0])
            # A table that is too large by itself is reported once, and not wherever it is rolled.
            self._counts[target] = count if count <= limits.NESTED_ROLLS else 0
        return self._counts[target]


def _bounds(node: nodes.Node, names: dict[str, _Bounds]) -> _Bounds:
    """The lowest and the highest that a count can be. One that comes from a table is taken as 0."""
    match node:
        case nodes.Number(value):
            return value, value
        case nodes.DiceRoll(dice):
            totals = odds_of(dice).totals
            return totals[0], totals[-1]
        case nodes.Recall(name, ""):
            return names.get(name.casefold(), (0, 0))
        case nodes.Arithmetic(sign, left, right):
            ends = [
                OPERATIONS[sign](a, b) for a in _bounds(left, names) for b in _bounds(right, names)
            ]
            return min(ends), max(ends)
    return 0, 0


def _under_label(cell: ResolvedCell, label: str) -> ResolvedCell:
    """A generator's field, with its roll remembered as its label remembers it."""
    node = sole_node(cell)
    return (nodes.Remember(node, label),) if node else cell


def _has_list(cells: Cells) -> bool:
    return any(isinstance(node, nodes.Repeat) for node in nodes_in(cells))


def _never_rolled(count: int, file: str, line: int) -> Problem:
    message = f"this always leads to {count:,} rolls or more, so it can never be rolled"
    return Problem(Code.TOO_LARGE, message, file, line, _HINT)
