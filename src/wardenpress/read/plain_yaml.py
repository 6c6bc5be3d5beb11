"""A short cut for the usual table: keys, and rows of unquoted text.

PyYAML makes three objects for every cell, which is a sixth of a large build. Anything that is not
plainly of this shape is left to it, and a property test holds the two to the same nodes.
"""

import re

from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text

_UNSAFE = r"\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff:#?\[\]{}"
_CELL = rf"[\w(][^{_UNSAFE},]*+"
_LINE = re.compile(
    rf"^( *+)(?:(?:([\w(][^{_UNSAFE}]{{0,200}}+):|(-))"
    rf"(?: ++(?:\[({_CELL}(?:, {_CELL})*+)\] *+|([\w(][^{_UNSAFE}]*+))?)?)?$",
    re.MULTILINE,
)


def parse_plain(text: str) -> Pairs | None:
    lines = _LINE.findall(text)
    if len(lines) != text.count("\n") + 1:
        return None
    top: list[Node] = []
    block: Items | Pairs | None = None
    shape: tuple[str, str] | None = None
    is_opening = False
    for number, (indent, key, dash, cells, value) in enumerate(lines, 1):
        if not (key or dash):
            continue
        if indent and is_opening:
            block, shape = (Items if dash else Pairs)([], number), (indent, dash)
            top.append(block)
        elif not indent and key and not is_opening:
            block = shape = None
        elif (indent, dash) != shape or is_opening:
            return None
        siblings = block.items if block else top
        if key:
            siblings.append(Text(key.rstrip(" "), number))
        is_opening = not (cells or value)
        if cells:
            siblings.append(Items([Text(c.rstrip(" "), number) for c in cells.split(", ")], number))
        elif value:
            siblings.append(Text(value.rstrip(" "), number))
        elif indent:
            return None
    return Pairs(top, top[0].line) if top and not is_opening else None
