"""The code spans of Obsidian's Dice Roller, `dice: 1d4` and `dice: [[note#^block]]`, as rolls."""

import re

from markdown_it.rules_inline import StateInline

from wardenpress.dice import looks_like_dice

_SPAN = re.compile(r"`dice(?:-mod|[-+])?: *([^`\n]{1,300}?) *`(?!`)")
_FLAGS = re.compile(r" *\\?\| *(?:nodice|(?:no)?render|(?:no)?form|avg|none|noparen|paren)\b")
_TABLE = re.compile(
    r"(?P<times>[0-9]*d[0-9]+|[0-9]+)?d? ?\[\[(?P<note>[^\[\]#^|]*)#?\^(?P<block>[\w-]+)\]\]"
    r"(?: *\\?\| *(?P<column>[^|()]+))?"
)


def dice_roller_span(state: StateInline, silent: bool) -> bool:
    span = _SPAN.match(state.src, state.pos, state.posMax)
    if not span or state.linkLevel or not (roll := _roll(_FLAGS.sub("", span[1]))):
        return False
    if not silent:
        token = state.push("roll", "", 0)
        token.content, token.markup, token.info = roll, "dice:", span[0].strip("`")
    state.pos = span.end()
    return True


def _roll(formula: str) -> str:
    """What would stand between double brackets, or nothing if this is no roll that we know."""
    if table := _TABLE.fullmatch(formula):
        times = f"{table['times']} x " if table["times"] not in (None, "1") else ""
        column = f".{table['column']}" if table["column"] else ""
        return f"{times}{table['note'].strip()}#^{table['block']}{column}"
    dice = re.sub(r"\b1?d(666?)%", r"d\1", formula)
    return dice if looks_like_dice(dice) else ""
