"""The three ways in which a table is rolled. scripts/core/roll/table-rolls.js does the same."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wardenpress.markup.cells import plain
from wardenpress.model.rolls import rows
from wardenpress.model.rolls.arithmetic import whole_number
from wardenpress.model.rolls.steps import Steps
from wardenpress.model.table import Table, find_name
from wardenpress.roll.evaluation import RowEvaluation
from wardenpress.roll.result import Cell, Result
from wardenpress.roll.value import Request, Value

if TYPE_CHECKING:
    from wardenpress.roll.roller import Roller


def roll_generator(roller: Roller, request: Request, result: Result) -> Steps[Value]:
    table = request.table
    labels = table.column_names
    evaluation = roller.evaluation(request, result, 0)
    field = find_name(request.column, labels)
    if field is None and not table.shows_fields:
        field = len(labels)
    if field is None:
        values = []
        for index in range(len(labels)):
            values.append((yield evaluation.cell(index)))
        result.cells = [_labelled(labels, values)]
    else:
        result.option = table.rows[field].label
        yield evaluation.show({field: ""})
    known = evaluation.values
    result.fields = {label: known[i].text for i, label in enumerate(labels) if i in known}
    result.name = result.text
    return Value([result], row=evaluation, number=whole_number(result.name))


def roll_each_column(roller: Roller, request: Request, result: Result) -> Steps[Value]:
    columns = request.table.columns
    roller.count(request.table, rolls=len(columns))
    evaluation = RowEvaluation(roller, request, result, ())
    for index, name in enumerate(columns):
        evaluation.values[index] = yield roller.roll_table(request._replace(column=name))
    result.cells = [_labelled(columns, list(evaluation.values.values()))]
    return Value([result], first_cell=evaluation.values[0], row=evaluation)


def roll_row(roller: Roller, request: Request, result: Result) -> Steps[Value]:
    table, choices = request.table, request.choices
    column = find_name(request.column, table.columns)
    option = find_name(choices.get(table.choice.casefold(), ""), table.options) or 0
    if table.dice:
        if table.options and column is None:
            column = option
        elif table.choice:
            choices = {**choices, table.choice.casefold(): request.column}
        result.option = "" if column is None else table.columns[column]
    if request.key:
        roller.find(result, request, request.key)
    elif table.dice:
        roller.draw(result, request, column)
    else:
        result.row = option
    if result.row is None:
        is_empty = result.status == "empty"
        result.cells = [[roller.strings["table.empty" if is_empty else "table.nothing"]]]
        roller.count_streak(result, request)
        return Value([result])

    if not table.dice:
        result.option = plain(table.options[result.row])
    request, wanted = request._replace(choices=choices), wanted_cells(table, result.row, column)
    evaluation = shown = roller.evaluation(request, result, result.row)
    leading = next(iter(wanted))
    result.name = plain(table.rows[result.row].cells[leading])
    if roller.count_streak(result, request) and table.streak:
        result.name, result.status = plain(table.streak.becomes), "streak"
        scope = rows.row_scope(table, roller.library.catalog)
        cell = rows.resolve_cell(table.streak.becomes, scope)
        shown, wanted, leading = RowEvaluation(roller, request, result, [cell]), {0: ""}, 0
    legend = {plain(name).casefold(): meaning for name, meaning in table.legend}
    result.meaning = plain(legend.get(result.name.casefold(), ""))
    yield shown.show(wanted)
    first = shown.values[leading]
    return Value([result], result.total, first, evaluation, first.number)


def wanted_cells(table: Table, row: int, column: int | None) -> dict[int, str]:
    """The cells to show, each with the text that it starts with."""
    if column is not None:
        return {column: ""}
    return {index: table.prefix(row, index) for index in table.shown_columns(row)}


def _labelled(labels: Sequence[str], values: Sequence[Value]) -> Cell:
    """Name: Agnes; Trade: sexton"""
    line: Cell = []
    for label, value in zip(labels, values, strict=True):
        line += [f"{'; ' if line else ''}{label}: ", *value.parts]
    return line
