"""A page's headings, anchors and citations."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from markdown_it.token import Token

from wardenpress import limits
from wardenpress.markup.anchors import UniqueNames, loose_key, slug
from wardenpress.markup.cells import plain_tokens
from wardenpress.markup.tables.pipes import PipeTable
from wardenpress.model.page import Heading
from wardenpress.model.project.summary import Citation

_LEAST_SELF_LINKS = 6


def first_line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 1


def name_headings(tokens: list[Token], names: UniqueNames, title: str) -> list[Heading]:
    """Gives each heading its anchor and level. `title` is that of the front matter."""
    found = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            inline = tokens[index + 1]
            children = inline.children or []
            own = [
                str(t.attrs["id"]) for t in (token, *children) if "id" in t.attrs and t.tag != "a"
            ]
            inline.children = [t for t in children if t.attrs.get("id") not in own[:1]]
            text = " ".join(plain_tokens(children).split())
            anchor = names.take(own[0] if own else slug(text) or "section")
            found.append((token, Heading(int(token.tag[1]), text, anchor, first_line(token))))
    if not found:
        return []
    first, heading = found[0]
    opening = next(token for token in tokens if not _is_invisible(token))
    tops = sum(each.level == 1 for _, each in found)
    is_named = heading.text.casefold() == title.casefold()
    # Under a title from the front matter, the first of several top headings is only a chapter.
    is_top = heading.level == 1 and (tops == 1 or (opening is first and not title))
    has_title = bool(heading.text) and (is_named or is_top)
    shift = any(each.level == 1 for _, each in found[has_title:])
    for token, heading in found:
        level = 1 if token is first and has_title else min(heading.level + shift, 6)
        token.meta["heading"] = heading._replace(level=level)
    return [token.meta["heading"] for token, _ in found]


def _is_invisible(token: Token) -> bool:
    return token.type in ("comment", "directive")


def read_citations(tokens: list[Token], path: str, names: UniqueNames) -> Iterator[Citation]:
    """The page's links, images, rolls and embeds. Also registers the author's anchors."""
    for token in tokens:
        if token.type == "embed":
            yield Citation("embed", token.content, first_line(token), path)
        elif token.type == "directive" and "id" in token.attrs:
            token.attrs["id"] = names.take(str(token.attrs["id"]))
        elif token.children:
            lines = token.meta.get("lines") or range(first_line(token) - 1, limits.FILE_BYTES)
            yield from _cited(token.children, token.content, lines, path, names)
        elif token.type == "pipe_table":
            table = token.meta["table"]
            _anchor_self_links(table, names)
            for (row, _), children in table.marked.items():
                yield from _cited(children, "", [table.lines[row] - 1], path, names)


def _anchor_self_links(table: PipeTable, names: UniqueNames) -> None:
    """Gives anchors to cells that link to themselves, like `[Sleep](#sleep)`.

    This is done only in a table with many such cells, when the page has no headings for them.
    """
    own = {
        at: anchor
        for at, cell in table.marked.items()
        if (link := next((token for token in cell if token.type == "link_open"), None))
        and (href := str(link.attrs["href"])).startswith("#")
        and loose_key(anchor := unquote(href[1:])) == loose_key(table.text(*at))
    }
    if (
        len(own) >= _LEAST_SELF_LINKS
        and sum(each in names.taken for each in own.values()) < len(own) / 10
    ):
        for at, anchor in own.items():
            table.marked[at].append(Token("anchor", "", 0, attrs={"id": anchor}))


def _cited(
    tokens: list[Token], source: str, lines: Sequence[int], path: str, names: UniqueNames
) -> Iterator[Citation]:
    """`lines` gives the author's line, counted from 0, for each line of `source`."""
    breaks: list[int] | None = None
    for token in tokens:
        if token.type == "roll":
            kind, text = "roll", token.content
        elif token.type == "link_open":
            kind, text = "link", str(token.attrs["href"])
        elif token.type == "image":
            kind, text = "image", str(token.attrs["src"])
        else:
            if token.type == "anchor":
                token.attrs["id"] = names.take(str(token.attrs["id"]))
            continue
        if breaks is None:
            breaks = [index for index, character in enumerate(source) if character == "\n"]
        yield Citation(kind, text, lines[bisect_left(breaks, (token.map or [0])[0])] + 1, path)
