"""Takes the links, pictures and rolls that lead to secrets out of inline text."""

from collections.abc import Collection, Iterable
from urllib.parse import unquote

from markdown_it.token import Token


def without_citations(
    tokens: Iterable[Token], citations: Collection[tuple[str, str]], roll_words: str
) -> list[Token]:
    """A link leaves its own words, and a picture leaves nothing."""
    kept = []
    is_cut = False
    # A cell that was cut before has its [[links]] percent-encoded.
    links = {unquote(text) for kind, text in citations if kind == "link"}
    for token in tokens:
        if token.type == "link_open":
            is_cut = unquote(str(token.attrs["href"])) in links
        if token.type == "roll" and ("roll", token.content) in citations:
            kept.append(Token("text", "", 0, map=token.map, content=roll_words))
        elif token.type == "image":
            kept += [token] * (("image", token.attrs["src"]) not in citations)
        elif not (is_cut and token.type in ("link_open", "link_close")):
            kept.append(token)
    return kept
