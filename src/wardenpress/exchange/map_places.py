"""Adds places to a map's file, and leaves every other byte as it is."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from wardenpress.model.maps.region import KeyEntry
from wardenpress.model.problem import CannotRun, ProblemError
from wardenpress.read.text import decode
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.parser import parse_yaml

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_NO_VALUE = re.compile(r"""(?<=:)[ \t]+(?:\{[ \t]*\}|\[\]|""|'')(?=\s|$)""")
_AFTER_THE_MAP = re.compile(r"(?:---|\.\.\.)?\s*(?:#.*\s*)?")


def with_places(data: bytes, file: str, entries: Iterable[KeyEntry]) -> bytes:
    """Each way to add them is read back. Raises CannotRun if all would change something else."""
    places = {str(entry.at): entry.text for entry in entries}
    text, encoding = decode(file, data)
    if encoding == "utf-16":
        encoding = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
    whole = data.decode(encoding)
    mark, lines = "\ufeff" * whole.startswith("\ufeff"), _LINE.findall(whole.lstrip("\ufeff"))
    documents = parse_yaml(file, text, []) or []
    if len(documents) == 1 and isinstance(top := documents[0], Pairs):
        wanted = _plain(top)
        key = next((each for each in wanted if _is_places(each)), "places")
        wanted[key] = (wanted.get(key) or {}) | {at: {"text": each} for at, each in places.items()}
        # A new letter may make the file look as if it were in another encoding. An escape cannot.
        for alphabet in (encoding, "ascii"):
            for edited in _edits(lines, top, _entries(places, alphabet)):
                with suppress(UnicodeError, ProblemError):
                    saved = (mark + edited).encode(encoding)
                    read_back = parse_yaml(file, decode(file, saved)[0], []) or []
                    if list(map(_plain, read_back)) == [wanted]:
                        return saved
    raise CannotRun(
        f"{file} is laid out in a way that Wardenpress cannot safely add to, so it is unchanged. "
        f"Add this under its places yourself: {', '.join(_entries(places, 'utf-8'))}"
    )


def _entries(places: dict[str, str], encoding: str) -> list[str]:
    """A letter that the encoding lacks is written as one of YAML's escapes."""
    quoted = {at: json.dumps(text, ensure_ascii=False) for at, text in places.items()}
    lines = (f'"{at}": {{text: {words}}}' for at, words in quoted.items())
    return [line.encode(encoding, "backslashreplace").decode(encoding) for line in lines]


def _edits(lines: list[str], top: Pairs, entries: list[str]) -> Iterator[str]:
    """The texts that may be right, the neatest first."""
    line_end = lines[0][len(lines[0].rstrip("\r\n")) :] or "\n"

    def indent_of(node: Node) -> str:
        line = lines[node.line - 1]
        return line[: len(line) - len(line.lstrip(" \xa0"))]

    def joined(above: list[str], added: list[str], below: list[str]) -> str:
        gap = line_end * bool(above and not above[-1].endswith(("\r", "\n")))
        return "".join([*above, gap, *(each + line_end for each in added), *below])

    indent = indent_of(top.items[0])
    inner = [f"{indent}  {each}" for each in entries]
    for key, value in top.pairs:
        if not _is_places(_plain(key)):
            continue
        above, heading, below = lines[: key.line - 1], lines[key.line - 1], lines[key.line :]
        if isinstance(value, Pairs) and value.items:
            inner = [indent_of(value.items[0]) + each for each in entries]
        yield joined([*above, _NO_VALUE.sub("", heading, 1)], inner, below)
        opened = lines[value.line - 1].replace("{", f"{{{', '.join(entries)}, ", 1)
        yield "".join([*lines[: value.line - 1], opened, *lines[value.line :]])
        return
    end = max(n for n, line in enumerate(lines, 1) if not _AFTER_THE_MAP.fullmatch(line))
    for place in (end, top.items[-2].line - 1):
        yield joined(lines[:place], [f"{indent}places:", *inner], lines[place:])


def _is_places(key: object) -> bool:
    return str(key).casefold() == "places"


def _plain(node: Node) -> Any:
    if isinstance(node, Text):
        return node.value
    if isinstance(node, Items):
        return list(map(_plain, node.items))
    return {str(_plain(key)): _plain(value) for key, value in node.pairs}
