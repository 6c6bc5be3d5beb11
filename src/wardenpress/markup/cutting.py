"""Takes the links, pictures and rolls that lead to secrets out of inline text."""

from collections.abc import Collection, Iterable
from urllib.parse import unquote

from markdown_it.token import Token


def without_citations(
    tokens: Iterable[Token], citations: Collection[tuple[str, str]], roll_words: str
) -> list[Token]:
    """A link leaves its own words, and a picture or an embed leaves nothing."""
    kept = []
    is_cut, words = False, None
    # A cell that was cut before has its [[links]] percent-encoded.
    links = {unquote(text) for kind, text in citations if kind == "link"}

    def is_lost(token: Token) -> bool:
        if token.type == "image":
            return ("image", token.attrs["src"]) in citations
        return unquote(str(token.attrs.get("href"))) in links

    for token in tokens:
        if (owner := token.meta.get("title_of")) and is_lost(owner):
            continue
        if token.type == "link_open":
            is_cut = is_lost(token)
            words = token.meta.get("words_if_cut") if is_cut else None
        elif token.type == "link_close" and words is not None:
            kept.append(Token("text", "", 0, map=token.map, content=words))
            words = None
        if words is not None:
            continue
        if token.type == "roll" and ("roll", token.content) in citations:
            kept.append(Token("text", "", 0, map=token.map, content=roll_words))
        elif token.type == "image":
            kept += [token] * (not is_lost(token))
        elif not (is_cut and token.type in ("link_open", "link_close")):
            kept.append(token)
    return kept
