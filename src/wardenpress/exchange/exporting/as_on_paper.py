"""A roll that cannot be spelt out is left to the reader, with whatever the tool can roll of it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from wardenpress.exchange.exporting.flat import FormatTag
from wardenpress.exchange.exporting.wording import Lost, Part, Wording
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.nodes import Node


def as_on_paper(
    node: Node, wording: Callable[[Node], Wording], words: Mapping[str, str]
) -> Wording:
    """`wording` gives that of a roll within this one."""
    lost = "a count, sum or look-up with too many outcomes is left to the reader"
    match node:
        case nodes.Repeat(different=True):
            parts = wording(replace(node, different=False))
            lost = "a list of different rows may have one twice"
        case nodes.Repeat(times, roll):
            parts = _filled(words["exported.times"], times=wording(times), roll=wording(roll))
        case nodes.Arithmetic(sign, left, right):
            parts = ("(", *wording(left), f" {sign} ", *wording(right), ")")
        case nodes.TableRoll(target, modifier) if modifier:
            parts = (*wording(nodes.TableRoll(target)), " + ", *wording(modifier))
        case nodes.RowAt(target, key):
            parts = _filled(words["exported.at"], table=(target.title,), key=wording(key))
        case nodes.Recall(name, column):
            text = _filled(words["exported.column"], name=(name,), column=(column,))
            parts = (FormatTag("em", True), *(text if column else (name,)), FormatTag("em", False))
            lost = f"'{name}' has too many results to remember, so it stands as that name"
        case _:
            assert isinstance(node, nodes.OneOf), "any other roll always has a wording"
            parts = (" / ".join(node.words),)
    return (*parts, Lost(lost))


def _filled(pattern: str, **places: Wording) -> Wording:
    parts: list[Part] = []
    for index, piece in enumerate(re.split(r"\{(\w+)\}", pattern)):
        parts += places.get(piece, ()) if index % 2 else (piece,)
    return tuple(parts)
