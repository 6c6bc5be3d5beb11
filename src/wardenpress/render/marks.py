"""A mark such as † that recurs in a block of a screen or sheet is shown once, on its title."""

import re

from markupsafe import Markup, escape

from wardenpress.model.settings import RuleSet

_TITLE_END = re.compile(r'(<span class="title">.*?)(?=</span>)')


def mark_once(title: str, pieces: list[Markup], rule_set: RuleSet) -> tuple[str, list[Markup]]:
    """`pieces` are the block's HTML. Without a `title`, the block is a table, which has its own."""
    for mark in dict.fromkeys("".join(rule_set.mark_once.split())):
        # A mark that stands alone or in brackets is being spoken of, or is all that a cell says.
        use = re.compile(rf"(?<![\s(])(?<!<t[dh]>){re.escape(mark)}(?![^<]*>)")
        if sum(len(use.findall(piece)) for piece in pieces) < 2:
            continue
        bare = [use.sub("", piece) for piece in pieces]
        if title:
            title = title.removesuffix(mark) + mark
        elif _TITLE_END.search(bare[0]):
            bare[0] = _TITLE_END.sub(rf"\g<1>{escape(mark)}", bare[0], count=1)
        else:
            continue
        pieces = list(map(Markup, bare))
    return title, pieces
