"""Docsify's `_sidebar.md`, a nested list of links, as a menu."""

import posixpath
from collections.abc import Iterator

from wardenpress.markup.cells import plain_tokens
from wardenpress.markup.document import parse_document
from wardenpress.model.project.links import split_address
from wardenpress.model.project.summary import MenuEntry


def read_sidebar(file: str, text: str) -> Iterator[MenuEntry]:
    """A link's words title only its own page, so they go wherever that page goes."""
    folder = posixpath.dirname(file.removeprefix("content/"))
    tokens = parse_document(text, {}, for_players=True).tokens
    above: list[tuple[int, str, bool]] = []
    """The depth and the words of each item that holds this one, and whether it is a link."""
    for index, token in enumerate(tokens):
        if token.type != "inline" or not (title := plain_tokens(token.children or ()).strip()):
            continue
        depth = -1 if tokens[index - 1].type == "heading_open" else token.level
        links = (str(t.attrs["href"]) for t in token.children or () if t.type == "link_open")
        address = next(links, None)
        above = [each for each in above if each[0] < depth]
        if address is not None and "://" not in address:
            path, anchor, _ = split_address(address.removeprefix("#").removeprefix("/#"))
            sections = tuple(words for _, words, is_link in above if not is_link)
            parent = above[-1][1] if above and above[-1][2] else ""
            for each in () if anchor else _files(path, folder):
                yield MenuEntry(each, title, sections, parent)
        above.append((depth, title, address is not None))


def _files(path: str, folder: str) -> Iterator[str]:
    """Docsify's links may leave out `.md`, and start from the root or from the sidebar's folder."""
    is_folder = not path or path.endswith("/")
    names = ["README.md", "index.md"] if is_folder else ["" if path.endswith(".md") else ".md"]
    for start in dict.fromkeys((folder, "")):
        yield from (posixpath.join(start, path.lstrip("/") + name) for name in names)
