"""From the text between double brackets to a node."""

import re

from wardenpress.codes import Code
from wardenpress.dice import DiceError, looks_like_dice, parse_dice
from wardenpress.markup.rolls import split_own_words
from wardenpress.model.project.catalog import Target
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.arithmetic import parse_amount, whole_number
from wardenpress.model.rolls.nodes import Node
from wardenpress.model.rolls.scope import RollError, Scope

_AS = re.compile(r"(.*\S)\s+as\s+([^\W\d][\w-]*)", re.IGNORECASE)
_CAPITAL = re.compile(r"capital\s+(?!capital\s)(.+)", re.IGNORECASE)
_PLURAL = re.compile(r"plural\s+(.+)", re.IGNORECASE)
_AT = re.compile(r"\s+at\s+", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“](.+)[\"”]")
_TIMES = re.compile(r"\s+(?:[x×]\s+)?different\s+|\s+[x×]\s+|(?<=[0-9)])[x×]\s+", re.IGNORECASE)
# A hyphen with no space before it is part of a name, so that a misspelt id is reported.
_SIGN = re.compile(r"\s*\+|\s+[-−–]")
_ARITHMETIC = re.compile(r"^[-(]|[+*×÷−]|\s[-–/xX]\s|[-–/xX]\(").search


def resolve_roll(text: str, scope: Scope) -> Node:
    """Parses the text of a ((roll)), and adds any name that it remembers to the scope."""
    text, name = split_own_words(text)[0], ""
    try:
        if not (node := _named(text, scope)):
            rest, name = match.groups() if (match := _AS.fullmatch(text)) else (text, "")
            node = _phrase(rest, scope)
    except RollError as error:
        node = nodes.Unreadable(text, error.code, str(error), error.hint, error.unknown_name)
    except DiceError as error:
        node = nodes.Unreadable(text, error.code, str(error))
    scope.has_rolled = True
    if not isinstance(node, nodes.Recall | nodes.Plural):
        scope.rolls.append(node)
    if not name:
        return node
    # A faulty roll is remembered too, so that it is reported once and not at each use.
    scope.remember(name, node)
    if isinstance(node, nodes.Capital):
        return nodes.Capital(nodes.Remember(node.roll, name))
    return nodes.Remember(node, name)


def _named(text: str, scope: Scope) -> Node | None:
    """Reads the whole text as a remembered name, or else as dice, or else as a table."""
    if recall := scope.names and scope.recall(text):
        return recall
    if looks_like_dice(text):
        return _dice(text, scope)
    if target := scope.catalog.target(text, scope.folder):
        return nodes.TableRoll(target) if target.rollable else nodes.TableMention(target)
    return None


def _dice(text: str, scope: Scope) -> Node:
    try:
        return nodes.DiceRoll(parse_dice(text))
    except DiceError as error:
        # `1d6 + x` and `1d4 * 1d6` only look like dice.
        if error.code == Code.TOO_LARGE:
            raise
        try:
            return parse_amount(text, scope)
        except RollError:
            raise error from None


def _phrase(text: str, scope: Scope) -> Node:
    if "|" in text:
        return nodes.OneOf(tuple(word.strip() for word in text.split("|")))
    if node := _named(text, scope):
        return node
    if match := _CAPITAL.fullmatch(text):
        return nodes.Capital(_phrase(match[1], scope))
    if match := _PLURAL.fullmatch(text):
        return _plural(match[1], scope)
    if node := _table_roll(text, scope) or _row_at(text, scope) or _repeat(text, scope):
        return node
    if not (_ARITHMETIC(text) or _starts_with_amount(text, scope)):
        raise _unknown_table(text)
    try:
        return parse_amount(text, scope)
    except RollError as error:
        # What stands before a modifier was most likely meant as a table.
        if error.unknown_name and error.unknown_name == _SIGN.split(text)[0] != text:
            raise _unknown_table(error.unknown_name) from None
        raise


def _starts_with_amount(text: str, scope: Scope) -> bool:
    """Says whether text such as `str-1` or `1d6/2` starts a sum, and is not a misspelt id."""
    starts = (text[: mark.start()] for mark in re.finditer("[-–/]", text))
    return any(each.casefold() in scope.names or looks_like_dice(each) for each in starts)


def _plural(text: str, scope: Scope) -> nodes.Plural:
    forms = [form.strip() for form in text.split("/")]
    if len(forms) != 2:
        hint = "Write the word for one and then for more, such as ((plural wolf/wolves))."
        raise RollError(Code.BAD_ROLL, "a plural has two forms", hint)
    return nodes.Plural(forms[0], forms[1], scope.has_rolled)


def _target(text: str, scope: Scope) -> Target | None:
    is_hidden = text.partition(".")[0].casefold() in scope.names
    return None if is_hidden else scope.catalog.target(text, scope.folder)


def _table_roll(text: str, scope: Scope) -> nodes.TableRoll | nodes.Again | None:
    """Reads the text as a table, which may have a modifier, or as `again`."""
    if target := _target(text, scope):
        if not target.rollable:
            hint = "Give it a roll, such as roll: d6"
            raise RollError(Code.BAD_ROLL, f"'{target.id}' is a lookup table, not rolled", hint)
        return nodes.TableRoll(target)
    if text.casefold() == "again":
        if not scope.has_rows:
            message = "'again' has a meaning only in a row of a table with dice"
            raise RollError(Code.BAD_ROLL, message, "Name the table to roll.")
        return nodes.Again()
    for sign in reversed(list(_SIGN.finditer(text))):
        if target := _target(text[: sign.start()], scope):
            return nodes.TableRoll(target, parse_amount(text[sign.start() :], scope))
    return None


def _row_at(text: str, scope: Scope) -> nodes.RowAt | None:
    words = list(_AT.finditer(text))
    for word in reversed(words):
        if target := _target(text[: word.start()], scope):
            return nodes.RowAt(target, _row_key(text[word.end() :], scope))
    if words and not _TIMES.search(text):
        raise _unknown_table(text[: words[-1].start()])
    return None


def _row_key(text: str, scope: Scope) -> nodes.Amount | nodes.RowName:
    """Reads what follows `at`. Whether a row has such a name is for the check to say."""
    if quoted := _QUOTED.fullmatch(text):
        return nodes.RowName(quoted[1])
    try:
        return parse_amount(text, scope)
    except RollError as error:
        if not error.unknown_name:
            raise
        return nodes.RowName(text)


def _repeat(text: str, scope: Scope) -> nodes.Repeat | None:
    """Reads a list such as `3 x gems`. Returns None for a product such as `str x 2`."""
    words = list(_TIMES.finditer(text))
    for word in words:
        if roll := _table_roll(text[word.end() :], scope):
            times = parse_amount(text[: word.start()], scope)
            return nodes.Repeat(times, roll, "different" in word[0].lower())
    if not words:
        return None
    last = _SIGN.split(text[words[-1].end() :])[0]
    if "(" in last or ")" in last:
        return None
    if whole_number(last) is None and not (looks_like_dice(last) or scope.recall(last)):
        raise _unknown_table(last)
    return None


def _unknown_table(name: str) -> RollError:
    return RollError(Code.UNKNOWN_TABLE, f"no table is named '{name}'", unknown_name=name)
