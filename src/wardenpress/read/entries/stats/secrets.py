"""Takes the fields that a table keeps secret out of the text of its pages."""

import re
from collections.abc import Iterator

from markdown_it.token import Token

from wardenpress.markup.cells import plain, plain_tokens
from wardenpress.markup.to_cell import cell_markdown
from wardenpress.read.entries.stats.blocks import Position, lines_of, rewritten, stats_in
from wardenpress.read.entries.stats.lines import line_stats


def without_fields(tokens: list[Token], labels: tuple[str, ...]) -> list[Token]:
    """The labels are in lower case. They go wherever they stand, and however long their values."""
    texts: dict[Position, str] = {}
    for index, token in enumerate(tokens):
        if token.type == "inline" and tokens[index - 1].type != "heading_open":
            texts |= {(index, row): "" for row in _labelled_lines(token, labels)}
        for row, stats, _ in stats_in(tokens, index):
            kept = [f"**{k}:** {v}" for k, v in stats.pairs if plain(k).casefold() not in labels]
            if len(kept) < len(stats.pairs):
                texts[index, row] = "\n".join(filter(None, (", ".join(kept), stats.rest)))
    return rewritten(tokens, texts)


def _labelled_lines(inline: Token, labels: tuple[str, ...]) -> Iterator[int]:
    """The lines that open with one of the labels, and those onto which they run."""
    names = "|".join(map(re.escape, labels))
    is_secret = False
    for row, line in enumerate(lines_of(inline)):
        text = cell_markdown(line)
        opens = re.match(rf"(?:{names})\s*[:：]", plain_tokens(line).casefold())
        is_bold = re.match(rf"\*+(?:{names})\.?\*\*", text.casefold())
        if is_secret := bool(opens or is_bold or (is_secret and not line_stats(text))):
            yield row
