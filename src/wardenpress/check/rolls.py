"""Checks that every ((roll)) has a meaning and a row, whatever the dice show."""

import re
from collections.abc import Iterator

from wardenpress import limits
from wardenpress.check.outcomes import VARIES, Names, OutcomeFinder, rows_at
from wardenpress.check.sizes import RollSizes
from wardenpress.check.unknown_names import explain_row_name, explain_unreadable
from wardenpress.codes import Code
from wardenpress.dice import format_spans
from wardenpress.dice.ranges import merge
from wardenpress.markup.cells import plain
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.rows import (
    ResolvedCell,
    nodes_in,
    resolve_row,
    rows_that_roll_again,
    sole_node,
)
from wardenpress.model.row_odds import row_chances, totals_without_row
from wardenpress.model.table import Table, find_name

Finding = tuple[Code, str, str]
"""A code, a message and a hint."""
_MOST_NAMED = 6


class RollCheck:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._catalog = library.catalog
        self._outcomes = OutcomeFinder(library)
        self._sizes = RollSizes(library)
        self._suggestions = limits.SUGGESTIONS

    def check_table(self, table: Table) -> Iterator[Problem]:
        if table.kind == "generator":
            lines = [row.line for row in table.rows]
            yield from self._check_row(resolve_row(table, 0, self._catalog), lines, table)
            return
        for index, row in enumerate(table.rows):
            if "((" in "".join(row.cells):
                cells = resolve_row(table, index, self._catalog)
                yield from self._check_row(cells, [row.line] * len(cells), table)

    def check_alone(self, node: nodes.Node, folder: str, file: str, line: int) -> Iterator[Problem]:
        """Checks a roll that is not in a table, such as one in the text of a page."""
        for each in nodes.walk(node):
            for code, message, hint in self._check_node(each, {}, folder, None):
                yield Problem(code, message, file, line, hint)
        yield from self._sizes.check_lists([(node,)], file, line)

    def _check_row(
        self, cells: list[ResolvedCell], lines: list[int], table: Table
    ) -> Iterator[Problem]:
        everything = list(nodes_in(cells))
        is_generator = table.kind == "generator"
        labels = [row.label for row in table.rows] if is_generator else []
        later = [*labels, *(each.name for each in everything if isinstance(each, nodes.Remember))]
        used = {each.name for each in everything if isinstance(each, nodes.Recall)}
        names: Names = {}
        is_one_roll = is_generator or table.read != "pick"
        for together in [cells] if is_one_roll else [[cell] for cell in cells]:
            line = table.line if is_generator else lines[0]
            yield from self._sizes.check_lists(together, table.file, line, labels)
        for index, (cell, line) in enumerate(zip(cells, lines, strict=True)):
            findings: list[Finding] = []
            doubts: list[Finding] = []
            before = dict(names)
            for node in nodes_in([cell]):
                findings += self._check_node(node, names, table.folder, table, tuple(later))
                if isinstance(node, nodes.OneOf):
                    doubts += self._check_options(node, table)
                if isinstance(node, nodes.Remember):
                    self._outcomes.of(node, names)
                    doubts += self._check_choice(node.name, names)
                    doubts += _check_used(node, node.name in used or self._is_choice(node.name))
            if labels and labels[index]:
                names[labels[index].casefold()] = self._outcomes.of_cell(cell, before)
                doubts += self._check_choice(labels[index], names)
                doubts += self._check_copy(sole_node(cell), table)
            for severity, found in (("error", findings), ("warning", doubts)):
                for code, message, hint in found:
                    yield Problem(code, message, table.file, line, hint, severity)

    def _check_node(
        self,
        node: nodes.Node,
        names: Names,
        folder: str,
        table: Table | None,
        later: tuple[str, ...] = (),
    ) -> Iterator[Finding]:
        match node:
            case nodes.Unreadable():
                self._suggestions -= 1
                suggest = self._suggestions >= 0
                yield explain_unreadable(node, folder, self._catalog, names, later, suggest)
            case nodes.Arithmetic(_, left, right):
                yield from self._check_number(left, names)
                yield from self._check_number(right, names)
                largest = max(map(abs, self._outcomes.of(node, names).numbers), default=0)
                if largest >= 10**limits.DIGITS:
                    message = f"this can come to {largest:,}"
                    yield Code.TOO_LARGE, message, f"A total may have {limits.DIGITS} digits."
            case nodes.TableRoll(target, modifier) if modifier:
                yield from self._check_number(modifier, names)
                modifiers = self._outcomes.of(modifier, names).numbers
                yield from _check_modifiers(
                    self._library.table(target.id), target.variant, modifiers
                )
            case nodes.RowAt():
                yield from self._check_key(node, names, folder, later)
            case nodes.Repeat():
                yield from self._check_number(node.times, names)
                yield from self._check_count(node, names, table)
            case nodes.Again() if table and not self._open_rows(table, "", is_again=True):
                message = f"every row of '{table.id}' says again, so this roll can never end"
                yield Code.ENDLESS_LOOP, message, "Give it a row that does not."

    def _check_number(self, amount: nodes.Amount, names: Names) -> Iterator[Finding]:
        if isinstance(amount, nodes.Recall) and (texts := self._outcomes.of(amount, names).texts):
            name = ".".join(filter(None, (amount.name, amount.column)))
            text = next(iter(texts))[:60]
            message = f"'{name}' can be '{text}', which is not a number"
            hint = "Count with dice, or with cells that hold only a number."
            if VARIES in text:
                message = f"'{name}' holds words as well as rolls, so it is not a number"
                hint = "Remember the number alone, as in ((1d4 as count)), and use that name."
            yield Code.BAD_ROLL, message, hint

    def _check_key(
        self, node: nodes.RowAt, names: Names, folder: str, later: tuple[str, ...]
    ) -> Iterator[Finding]:
        table = self._library.table(node.target.id)
        if table.kind == "generator":
            yield Code.BAD_ROLL, f"'{table.id}' is a generator, and has no rows", "Leave out 'at'."
            return
        found = rows_at(table, node.target.variant, self._outcomes.of(node.key, names))
        missing = [key for key, row in found if row is None]
        if missing and isinstance(node.key, nodes.RowName):
            yield explain_row_name(node.key.text, table, folder, self._catalog, names, later)
            return
        numbers = merge((key, key) for key in missing if isinstance(key, int))
        texts = [f"'{key[:60]}'" for key in missing if isinstance(key, str)]
        if missing:
            keys = ", ".join(
                filter(None, (format_spans(numbers[:_MOST_NAMED]), *texts[:_MOST_NAMED]))
            )
            hint = f"Add a row for each in {table.file}."
            yield Code.GAP, f"'{table.id}' has no row for {keys}, which this can reach", hint

    def _check_count(
        self, node: nodes.Repeat, names: Names, table: Table | None
    ) -> Iterator[Finding]:
        counts = self._outcomes.of(node.times, names).numbers or {0}
        if max(counts) > limits.REPEATS:
            message = f"this can ask for {max(counts):,} rolls"
            yield Code.TOO_LARGE, message, f"A list may have {limits.REPEATS} at most."
        if not node.different:
            return
        variant = ""
        if isinstance(node.roll, nodes.TableRoll):
            table = self._library.table(node.roll.target.id)
            variant = node.roll.target.variant
        if table and not table.dice:
            message = f"'{table.id}' has no dice, so its results cannot be kept different"
            yield Code.BAD_ROLL, message, "Write x in place of different."
        elif table:
            is_modified = isinstance(node.roll, nodes.TableRoll) and node.roll.modifier
            is_again = isinstance(node.roll, nodes.Again)
            rows = self._open_rows(table, variant, is_again)
            if max(counts) > (rows := len(table.rows) if is_modified else rows):
                message = (
                    f"this can ask for {max(counts)} different rows, but '{table.id}' has {rows}"
                )
                yield Code.BAD_ROLL, message, "Add rows, ask for fewer, or write x for different."

    def _open_rows(self, table: Table, variant: str, is_again: bool) -> int:
        """Counts the rows that can come up. For `again`, it counts in the column that has most."""
        chances = row_chances(table, table.variant(variant), table.usual_modifier)
        possible = {row for row, chance in enumerate(chances) if chance}
        if not is_again:
            return len(possible)
        columns = range(len(table.columns)) if table.read != "across" else ()
        passed = (rows_that_roll_again(table, each, self._catalog) for each in columns or [None])
        return max(len(possible - each) for each in passed)

    def _check_options(self, node: nodes.OneOf, table: Table) -> Iterator[Finding]:
        """Warns of a table's id or a weight in ((a | b)), where either is just a word."""
        for word in node.words:
            target = self._catalog.target(word, table.folder)
            if target and target.rollable and target.id != table.id and target.id.endswith(word):
                message = f"between bars, '{word}' is only a word, and that table is not rolled"
                yield Code.GUESSED, message, f"Move these into a table, as (({word})) or {word}."
            elif re.search(r"\^[0-9.]+$", word):
                message = f"'{word}' is shown as typed, and is no likelier than the others"
                yield Code.GUESSED, message, "Repeat the word, or use a table with roll: weighted."

    def _check_copy(self, node: nodes.Node | None, table: Table) -> Iterator[Finding]:
        """Warns when a field repeats an earlier one, but seems meant to roll a table.

        After `Name: ((name))`, the field `Rival: ((name))` gives the same name again.
        """
        if not isinstance(node, nodes.Recall) or node.column:
            return
        if (target := self._catalog.target(node.name, table.folder)) and target.id != table.id:
            message = f"this field repeats '{node.name}', and does not roll the table of that name"
            hint = f"To roll again, write ((/{target.id})). To repeat it, rename '{node.name}'."
            yield Code.GUESSED, message, hint

    def _is_choice(self, name: str) -> bool:
        return bool(self._catalog.options_of(name))

    def _check_choice(self, name: str, names: Names) -> Iterator[Finding]:
        options = tuple(map(plain, self._catalog.options_of(name)))
        texts = names[name.casefold()].texts if options else ()
        for text in (t for t in texts if VARIES not in t and find_name(t, options) is None):
            message = f"'{name}' makes the choice of that name, which has no option '{text[:60]}'"
            hint = f"Use one of {', '.join(options[:_MOST_NAMED])}, or another name than {name}."
            yield Code.UNKNOWN_RESULT, message, hint
            break


def _check_modifiers(table: Table, variant_name: str, modifiers: set[int]) -> Iterator[Finding]:
    variant = table.variant(variant_name)
    if table.flower:
        yield Code.BAD_ROLL, f"'{table.id}' is a flower, and takes no modifier", "Leave it out."
        return
    if not table.dice or ((variant and variant.dice) or table.dice).deck:
        message = f"'{table.id}' has no dice, so a modifier does nothing"
        yield Code.BAD_ROLL, message, "Leave the modifier out."
        return
    if missing := totals_without_row(table, variant, modifiers):
        named = format_spans(missing[:_MOST_NAMED])
        message = f"'{table.id}' has no row for {named}, which this can reach"
        yield Code.GAP, message, f"Add rows in {table.file}, or give that table clamp: true."


def _check_used(node: nodes.Remember, is_used: bool) -> Iterator[Finding]:
    """Warns of an unused name, as in ((tall | thin as rakes)), which may be meant as text."""
    if isinstance(node.roll, nodes.OneOf) and not is_used:
        message = f"'as {node.name}' remembers the result, and is not shown, but nothing uses it"
        yield Code.GUESSED, message, "If those words belong to the text, move them into a table."
