"""Which documents hold which words, cut by prefix into parts that are loaded on demand.

A word's postings are the first three characters of each document's id, sorted and run together.
Ids come from addresses, not from counting, so an edit touches only the parts that hold its words.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

FOLDER = "wardenpress/search"
PART_SIZE = 32_000
_SLOT = 3
_CONTENTS = "contents"
_END = " "
"""Ends each word, so that no word is the start of another."""


def as_script(name: str, value: object) -> bytes:
    """Data as a classic script, since nothing else can be loaded from disk."""
    return b"receiveSearchData(%b)" % msgspec.json.encode([name, value])


def from_script(script: bytes) -> Any:
    return msgspec.json.decode(script[script.index(b"(") + 1 : -1])[1]


class Changes:
    """The words that documents have gained and lost, each with the slots of those documents."""

    def __init__(self) -> None:
        self.added: dict[str, list[str]] = defaultdict(list)
        self.removed: dict[str, list[str]] = defaultdict(list)

    def note(self, path: str, old: list[str], new: list[str]) -> None:
        slot, added = _id(path)[:_SLOT], self.added
        for word in set(new).difference(old) if old else new:
            added[word].append(slot)
        for word in set(old).difference(new) if old else ():
            self.removed[word].append(slot)


def update(
    documents: Iterable[str], changes: Changes, read: Callable[[str], bytes] | None
) -> dict[str, bytes | None]:
    """Every file of the index by its path, with None for those that stay as they are.

    `read` opens a file of the last index, if there is one. The result does not depend on the
    edits that led to it.
    """

    def load(name: str) -> Any:
        return from_script(read(_path(name))) if read else {}

    sizes: dict[str, int] = load(_CONTENTS).get("parts", {})
    added, removed = changes.added, changes.removed
    words: dict[str, str] = {}
    for word in [*added, *removed] if sizes else ():
        prefixes = ((word + _END)[:length] for length in range(len(word) + 2))
        if (prefix := next((each for each in prefixes if each in sizes), None)) is not None:
            del sizes[prefix]
            words |= load(_part_name(prefix))
    for word in added.keys() | removed.keys():
        slots = added.get(word, [])
        if before := words.pop(word, ""):
            kept = Counter(before[at : at + _SLOT] for at in range(0, len(before), _SLOT))
            slots = [*slots, *(kept - Counter(removed.get(word))).elements()]
        if slots:
            words[word] = "".join(sorted(slots))

    files: dict[str, bytes | None] = {}
    parts: dict[str, int] = {}

    def lay_out(prefix: str, loaded: list[str], untouched: list[str]) -> None:
        size = sum(len(word) + len(words[word]) for word in loaded)
        size += sum(sizes[other] for other in untouched)
        if size > PART_SIZE and not prefix.endswith(_END):
            groups: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
            for side, keys in enumerate((loaded, untouched)):
                for key in keys:
                    groups[(key + _END)[len(prefix)]][side].append(key)
            for character, group in groups.items():
                lay_out(prefix + character, *group)
            return
        name, parts[prefix] = _part_name(prefix), size
        if untouched == [prefix] and not loaded:
            files[_path(name)] = None
        else:
            part = {word: words[word] for word in loaded}
            for other in untouched:
                part |= load(_part_name(other))
            files[_path(name)] = as_script(name, dict(sorted(part.items())))

    lay_out("", list(words), list(sizes))
    contents = {"documents": sorted(map(_id, documents)), "parts": dict(sorted(parts.items()))}
    return {**files, _path(_CONTENTS): as_script(_CONTENTS, contents)}


def _id(path: str) -> str:
    return path.rpartition("/")[2].removesuffix(".js")


def _part_name(prefix: str) -> str:
    return f"words/w{prefix.encode().hex()}"


def _path(name: str) -> str:
    return f"{FOLDER}/{name}.js"
