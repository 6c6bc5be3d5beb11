"""The code spans of Obsidian's Dice Roller, `dice: 1d4` and `dice: [[note#^block]]`, as rolls."""

import re
from urllib.parse import unquote

from markdown_it.rules_inline import StateInline

from wardenpress.codes import Code
from wardenpress.dice import looks_like_dice
from wardenpress.markup.problems import report

ANY_CELL = "/xy"
"""After a block id, this names the table of all its cells."""

_SPAN = re.compile(r"`dice(?:-mod|[-+])?: *([^`\n]{1,300}?) *`(?!`)")
_FLAGS = re.compile(
    r" *\\?\| *(?:(?:no)?(?:dice|render|form|paren|round)|avg|none|floor|ceil|signed)\b(?! *\w)"
    r"| *\\?\| *text\(.*\)"
)
_LINK = re.compile(r"\[[^\[\]]*\]\(<?([^#]*?)(?:\.md)?(#[^()<>]*)?>?\)")
_TABLE = re.compile(
    r"(?P<times>[0-9]*d[0-9]+|[0-9]+)?d? ?\[\[(?P<note>[^\[\]#^|]*?)(?:\.md)?#?\^(?P<block>[\w-]+)"
    r"(?:\\?\|[^\[\]]*)?\]\](?: *\\?\| *(?P<column>[^|()]+))?"
)
_NOTE = re.compile(r"\[\[([^\[\]|]+)")


def dice_roller_span(state: StateInline, silent: bool) -> bool:
    span = _SPAN.match(state.src, state.pos, state.posMax)
    if not span or state.linkLevel:
        return False
    if not silent:
        formula = _LINK.sub(_as_wikilink, _FLAGS.sub("", span[1]))
        if roll := _roll(formula):
            token = state.push("roll", "", 0)
            token.content, token.markup, token.info = roll, "dice:", span[0].strip("`")
        else:
            _show_words(state, span[0], formula)
    state.pos = span.end()
    return True


def _as_wikilink(link: re.Match[str]) -> str:
    return f"[[{unquote(link[1] + (link[2] or ''))}]]"


def _roll(formula: str) -> str:
    """What would stand between double brackets, or nothing if this is no roll that we know."""
    if table := _TABLE.fullmatch(formula):
        times = f"{table['times']} x " if table["times"] not in (None, "1") else ""
        column = table["column"] or ""
        column = ANY_CELL if column == "xy" else column and f".{column}"
        return f"{times}{table['note'].strip()}#^{table['block']}{column}"
    dice = re.sub(r"\b1?d(666?)%", r"d\1", formula)
    return dice if looks_like_dice(dice) else ""


def _show_words(state: StateInline, typed: str, formula: str) -> None:
    note = _NOTE.search(formula)
    state.pending += note[1].partition("#^")[0] if note else formula
    line = state.env["line"] + state.src.count("\n", 0, state.pos)
    hint = "Dice can be rolled, and so can a table or a list with a block id: [[note#^block]]"
    report(
        state.env, Code.LEFT_OUT, f"{typed} cannot be rolled, so it is shown as words", line, hint
    )
