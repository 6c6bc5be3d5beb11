"""From `(1d6 + str) * 2` to nodes."""

import operator
import re
from collections.abc import Callable

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import looks_like_dice, parse_dice
from wardenpress.model.rolls.nodes import Amount, Arithmetic, DiceRoll, Number
from wardenpress.model.rolls.scope import RollError, Scope

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_PLAIN_OPERATORS = str.maketrans("−–×xX÷", "--***/")
_OPERATOR = re.compile(r"([-+−–*×/÷]|(?<=\s)[xX](?=\s)|(?<=\))\s*[xX]|(?<=[0-9])[xX](?=\())")
_WHOLE_NUMBER = re.compile(rf"[-+−–]?[0-9]{{1,{limits.DIGITS}}}")


def whole_number(text: str) -> int | None:
    """The number that some text is, such as `12`, `+1` or `−2`."""
    match = _WHOLE_NUMBER.fullmatch(text.strip())
    return int(match[0].translate(_PLAIN_OPERATORS)) if match else None


def parse_amount(text: str, scope: Scope) -> Amount:
    """Parses a sum, in which multiplication and division come before + and -."""
    if len(_OPERATOR.findall(text.lstrip(" +"))) > limits.OPERATORS:
        message = f"one roll may have {limits.OPERATORS} operators at most"
        raise RollError(Code.TOO_LARGE, message, "Remember a part of it with: as NAME")
    tokens = _split_outside_brackets(text)
    if not tokens[0].strip() and len(tokens) > 1 and tokens[1] in "+-−–":
        tokens = tokens[2:] if tokens[1] == "+" else ["0", *tokens[1:]]
    terms = [("+", _take_operand(tokens, scope))]
    while tokens:
        sign = tokens.pop(0).strip().translate(_PLAIN_OPERATORS)
        operand = _take_operand(tokens, scope)
        if sign == "/" and not (isinstance(operand, Number) and operand.value):
            hint = "Divide by a number that is written out, such as / 2"
            raise RollError(Code.BAD_ROLL, "this could divide by zero", hint)
        if sign in "*/":
            terms[-1] = terms[-1][0], Arithmetic(sign, terms[-1][1], operand)
        else:
            terms.append((sign, operand))
    amount = terms[0][1]
    for sign, term in terms[1:]:
        amount = Arithmetic(sign, amount, term)
    return amount


def _split_outside_brackets(text: str) -> list[str]:
    """Returns operands and operators in turn. What stands in brackets is one operand."""
    tokens: list[str] = []
    for token in _OPERATOR.split(text):
        if tokens and tokens[-1].count("(") > tokens[-1].count(")"):
            tokens[-1] += token
        else:
            tokens.append(token)
    return tokens


def _take_operand(tokens: list[str], scope: Scope) -> Amount:
    # A name such as hit-points was cut at its hyphen, so the longest run is tried first.
    for end in range(len(tokens), 1, -2):
        name = "".join(tokens[:end]).strip()
        if _is_remembered(name, scope) and (recall := scope.recall(name)):
            del tokens[:end]
            return recall
    text = tokens.pop(0).strip()
    if recall := scope.recall(text):
        return recall
    if text.startswith("(") and text.endswith(")") and not re.match(r"[^(]*\)", text[1:-1]):
        return parse_amount(text[1:-1], scope)
    if (number := whole_number(text)) is not None:
        return Number(number)
    if looks_like_dice(text):
        return DiceRoll(parse_dice(text))
    if not text:
        raise RollError(Code.BAD_ROLL, "a number is missing here", "Write it like ((1d6 + 2)).")
    if text.isdecimal():
        raise RollError(Code.TOO_LARGE, f"a number may have {limits.DIGITS} digits at most")
    hint = f"Roll it earlier in this row, such as ((3d6 as {text}))."
    if not re.fullmatch(r"[\w-]+", text):
        hint = "A sum holds dice, numbers and one-word names, such as (((1d6 + str) * 2))."
    if scope.catalog.target(text, scope.folder):
        hint = f"To use that table's result, roll it first: (({text} as NAME))"
    raise RollError(Code.UNKNOWN_NAME, f"nothing is remembered as '{text}'", hint, text)


def _is_remembered(text: str, scope: Scope) -> bool:
    name, _, column = text.casefold().partition(".")
    if not (column and name in scope.names):
        return text.casefold() in scope.names
    return column in map(str.casefold, scope.columns_of(scope.names[name]))
