"""Adds places to the text of a map's file, and leaves every other line as it is."""

import json
import re
from collections.abc import Iterable

from wardenpress.model.hexmap.region import HexMap, KeyEntry
from wardenpress.model.problem import CannotRun

_PLACES = re.compile(r"(?im)^places:[ \t]*(?P<value>[^#\n]*?)[ \t]*(?:#.*)?$")
_FIRST_ENTRY = re.compile(r"(?m)^( *)[^#\s]")


def with_places(text: str, region: HexMap, entries: Iterable[KeyEntry]) -> str:
    quoted = {str(entry.at): json.dumps(entry.text, ensure_ascii=False) for entry in entries}
    lines = [f'"{number}": {{text: {words}}}' for number, words in quoted.items()]
    if not (found := _PLACES.search(text)):
        return text.rstrip("\n") + "\nplaces:" + "".join(f"\n  {line}" for line in lines) + "\n"
    if found["value"] not in ("", "{}"):
        raise CannotRun(
            f"the places of {region.file} are within braces. Add this there: {', '.join(lines)}"
        )
    first = _FIRST_ENTRY.search(text, found.end())
    indent = (first[1] if first else "") or "  "
    heading = found[0].replace("{}", "", 1) if found["value"] else found[0]
    added = "".join(f"\n{indent}{line}" for line in lines)
    return text[: found.start()] + heading + added + text[found.end() :]
