"""Every table, row and result that a journey names is there."""

from collections.abc import Iterable, Iterator

from wardenpress.check.unknown_names import explain_unreadable
from wardenpress.codes import Code
from wardenpress.dice.ranges import OPEN
from wardenpress.kinds.journey.check.names import check_names
from wardenpress.markup.cells import plain
from wardenpress.model.journey.procedure import Choice, Journey
from wardenpress.model.journey.steps import ROLLING_VERBS, Step, is_amount
from wardenpress.model.journey.tables import (
    find_row,
    find_table,
    first_row,
    length_column,
    lookup_cell,
    results_of,
    row_labels,
)
from wardenpress.model.mention import Mention
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import Unreadable
from wardenpress.model.table import Table, find_name


def check_journey(journey: Journey, library: Library) -> list[Problem]:
    return [*check_names(journey), *_TableCheck(library, journey).run()]


class _TableCheck:
    def __init__(self, library: Library, journey: Journey) -> None:
        self.library = library
        self.journey = journey
        self.problems: list[Problem] = []

    def run(self) -> list[Problem]:
        for choice in self.journey.choices:
            self._check_lengths(choice)
        for reading in self.journey.remembered_rolls:
            if found := self._find(reading.table):
                names = [*reading.scale, *self._values_given(reading.name)]
                self._check_results(names, *found)
        for step in self.journey.steps():
            if step.verb in ROLLING_VERBS:
                self._check_roll(step)
            elif step.verb == "gain" and step.value and not is_amount(step.value):
                self._check_gain(step)
        return self.problems

    def _report(self, code: Code, line: int, message: str, hint: str) -> None:
        self.problems.append(Problem(code, message, self.journey.file, line, hint))

    def _find(self, reference: Mention) -> tuple[Table, str] | None:
        found = find_table(self.library, self.journey, reference.name)
        if not found:
            name, line = reference
            unknown = Unreadable(name, Code.UNKNOWN_TABLE, f"no table is named '{name}'", "", name)
            code, message, hint = explain_unreadable(
                unknown, self.journey.folder, self.library.catalog
            )
            self._report(code, line, message, hint)
        return found

    def _values_given(self, name: str) -> Iterator[Mention]:
        for condition in (*self.journey.conditions(), *(c.shown for c in self.journey.counters)):
            for clause in (clause for group in condition for clause in group):
                if clause.name == name and clause.test == "is":
                    yield from (Mention(value, clause.line) for value in clause.values)
        for step in self.journey.steps():
            if step.verb == "set" and step.operand == name:
                yield Mention(step.value, step.line)

    def _check_results(self, names: Iterable[Mention], table: Table, column: str) -> None:
        results = results_of(table, column)
        for name, line in names:
            if find_name(name, results) is None:
                hint = did_you_mean(name, results, "A result is named by its whole first cell.")
                self._report(
                    Code.UNKNOWN_RESULT, line, f"'{table.id}' has no result '{name}'", hint
                )

    def _check_roll(self, step: Step) -> None:
        if not (found := self._find(Mention(step.operand, step.line))):
            return
        table, column = found
        if not (table.roll or table.choice):
            hint = "Give it a roll: or a choice:, or read it with gain:."
            self._report(Code.BAD_VALUE, step.line, f"'{table.id}' cannot be rolled", hint)
        if step.branches and table.read == "each" and len(table.columns) > 1 and not column:
            hint = f"Name a column, as in {step.operand}.{table.columns[0]}"
            self._report(Code.BAD_VALUE, step.line, f"'{table.id}' gives several results", hint)
        names = [Mention(branch.name, branch.line) for branch in step.branches]
        self._check_results([*names, *step.brief], table, column)
        answering = [c for c in self.journey.choices if c.answers.lower() == table.choice.lower()]
        if answering and not column:
            options = tuple(map(plain, table.options))
            for option in answering[-1].options:
                if find_name(option.rows[0], options) is None:
                    self._no_row(table, option.rows[0], option.line, options)
        if step.using and table.flower:
            message = f"'{table.id}' is a flower, and takes no modifier"
            self._report(Code.BAD_VALUE, step.line, message, "Leave the modifier out.")
        elif choice := self.journey.choice(step.using):
            self._check_modifiers(choice, table)
        elif step.using and self.journey.turn:
            self._check_reach(step, table)

    def _check_reach(self, step: Step, table: Table) -> None:
        """A counter that takes a roll past the last row would give no result."""
        counter = self.journey.counter(step.using)
        most = counter.most if counter and counter.most is not None else OPEN
        ends = [end for row in table.rows for span in row.spans for end in span]
        low, high = table.modifier
        allowed, is_open = (-low, -OPEN in ends) if step.value else (high, OPEN in ends)
        if most > allowed and not (is_open or table.clamp):
            message = f"'{step.using}' can take a roll past the end of '{table.id}'"
            hint = f"Add clamp: true to {table.file}, so that its end row is read."
            self.problems.append(
                Problem(Code.BAD_VALUE, message, self.journey.file, step.line, hint, "warning")
            )

    def _check_modifiers(self, choice: Choice, table: Table) -> None:
        low, high = table.modifier
        for option in choice.options:
            if not low <= option.modifier <= high:
                message = f"'{table.id}' takes no modifier of {option.modifier}"
                hint = f"Widen modifier: [{low}, {high}] in {table.file}."
                self._report(Code.BAD_VALUE, option.line, message, hint)

    def _check_lengths(self, choice: Choice) -> None:
        if not (choice.table and (found := self._find(choice.table))):
            return
        table, column = found
        if not column and length_column(table) is None:
            hint = "A length is a cell that starts with a number, such as +1."
            self._report(Code.BAD_VALUE, choice.table.line, f"'{table.id}' has no lengths", hint)
        for option in choice.options:
            if option.length is None and not find_row(table, option.rows):
                self._no_row(table, option.rows[0], option.line, row_labels(table))

    def _check_gain(self, step: Step) -> None:
        if not (found := self._find(Mention(step.value, step.line))):
            return
        table, column = found
        choice = self.journey.choice(step.using)
        for option in choice.options if choice else (first_row(table),):
            cell = lookup_cell(table, column, option)
            if cell is None:
                self._no_row(table, option.rows[0], option.line, row_labels(table))
            elif any(map(str.isalnum, cell)) and not is_amount(cell):
                message = f"'{cell}' in '{table.id}' is not a number or dice"
                self._report(Code.BAD_VALUE, step.line, message, "A dash stands for nothing.")

    def _no_row(self, table: Table, name: str, line: int, known: tuple[str, ...]) -> None:
        hint = did_you_mean(name, known, f"Name one with row:. It has {', '.join(known[:12])}.")
        self._report(Code.UNKNOWN_RESULT, line, f"'{table.id}' has nothing for '{name}'", hint)
