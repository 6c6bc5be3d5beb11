"""What each form of ((roll)) gives in a row. scripts/core/roll/node-values.js does the same."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING

from wardenpress import limits
from wardenpress.dice import Dice, Term
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.arithmetic import OPERATIONS, whole_number
from wardenpress.model.rolls.grammar import article_for
from wardenpress.model.rolls.steps import Steps
from wardenpress.model.wording import capitalised
from wardenpress.roll import words
from wardenpress.roll.result import Result
from wardenpress.roll.value import Value, value_from

if TYPE_CHECKING:
    from wardenpress.roll.evaluation import RowEvaluation


def evaluate_node(row: RowEvaluation, node: nodes.Node) -> Steps[Value]:
    value: Value
    match node:
        case nodes.Number(number):
            value = value_from(str(number))
        case nodes.DiceRoll(dice):
            thrown = row.roller.throw(dice)
            value = Value([thrown], number=thrown.total)
        case nodes.Recall():
            value = yield _recall(row, node)
        case nodes.Arithmetic():
            value = yield _calculate(row, node)
        case nodes.TableRoll() | nodes.Again():
            value = yield _roll_reference(row, node)
        case nodes.RowName(text):
            value = value_from(text)
        case nodes.RowAt(target, key):
            request = row.roller.request_for(target, row.choices)
            found = row.keep_unshown((yield evaluate_node(row, key)))
            value = yield row.roller.roll_table(request._replace(key=found, number=row.last_number))
        case nodes.Repeat():
            value = yield _repeat(row, node)
        case nodes.OneOf(options):
            face = row.roller.throw(Dice("", (Term(1, len(options)),))).faces[0]
            value = value_from(options[face - 1])
        case nodes.Remember(roll, name):
            value = yield evaluate_node(row, roll)
            row.remember(name, value)
        case nodes.Capital(roll):
            value = yield evaluate_node(row, roll)
            value = replace(value, parts=words.capitalised_parts(value.parts))
        case nodes.Article(roll, is_capital):
            row.last_number = 1
            value = yield evaluate_node(row, roll)
            article = article_for(value.text)
            lead = capitalised(article) if is_capital else article
            value = replace(value, parts=[f"{lead} ", *value.parts])
        case nodes.Plural(one, many):
            value = value_from(one if row.last_number in (1, None) else many)
        case nodes.TableMention(target):
            value = value_from(target.title)
        case nodes.Unreadable():
            value = value_from(node.as_typed)
    return value


def _recall(row: RowEvaluation, node: nodes.Recall) -> Steps[Value]:
    value = row.names[node.name.casefold()]
    if node.column and (source := value.row):
        index = source.request.table.column_names.index(node.column)
        is_new = index not in source.values
        value = yield source.cell(index)
        if is_new:
            row.keep_unshown(value)
    return replace(value, parts=[value.text])


def _number(row: RowEvaluation, amount: nodes.Amount) -> Steps[int]:
    """Text that is no number counts as 0; the check reports where that can happen."""
    value = row.keep_unshown((yield evaluate_node(row, amount)))
    return whole_number(value.name) or 0


def _calculate(row: RowEvaluation, node: nodes.Arithmetic) -> Steps[Value]:
    left, right = (yield _number(row, node.left)), (yield _number(row, node.right))
    number = OPERATIONS[node.operator](left, right)
    if abs(number) >= 10**limits.DIGITS:
        message = f"a total may have {limits.DIGITS} digits at most"
        raise row.roller.refuse(row.request.table, message, "Use smaller numbers.")
    return value_from(str(number))


def _roll_reference(
    row: RowEvaluation,
    node: nodes.TableRoll | nodes.Again,
    taken: dict[str, set[int]] | None = None,
) -> Steps[Value]:
    if isinstance(node, nodes.Again):
        request = row.request._replace(key=None, is_again=True)
        taken = row.request.taken if taken is None else taken
    else:
        request = row.roller.request_for(node.target, row.choices)
        if node.modifier:
            request = request._replace(modifier=(yield _number(row, node.modifier)))
    value: Value = yield row.roller.roll_table(
        request._replace(taken=taken, number=row.last_number)
    )
    return value


def _repeat(row: RowEvaluation, node: nodes.Repeat) -> Steps[Value]:
    times = max(0, (yield _number(row, node.times)))
    if times > limits.REPEATS:
        message = f"a list may have {limits.REPEATS} rolls at most"
        raise row.roller.refuse(row.request.table, message, "Use a smaller count.")
    row.roller.count(row.request.table, rolls=times)
    taken: dict[str, set[int]] | None = defaultdict(set) if node.different else None
    items: list[Result] = []
    for _ in range(times):
        row.last_number = 1
        items += (yield _roll_reference(row, node.roll, taken)).parts
    row.last_number = times
    return Value(words.as_list(items, row.roller.strings))
