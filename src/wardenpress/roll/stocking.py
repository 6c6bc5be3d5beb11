"""A map's key. Each hex has a seed of its own, so that editing one changes no other."""

import re
from collections.abc import Mapping

from wardenpress.dice import SeededRandom
from wardenpress.model.hexmap.contents import place_generator
from wardenpress.model.hexmap.region import TERRAIN, HexMap, KeyEntry
from wardenpress.model.project.library import Library
from wardenpress.roll.roller import Roller

_MARKS = re.compile(r"[*_`\[\]\\&<~]|\((?=\()")


def map_key(region: HexMap, library: Library, strings: Mapping[str, str]) -> list[KeyEntry]:
    """An entry for every hex, of a map that has passed the check."""
    roller = Roller(library, SeededRandom(), strings)
    stock = region.stock and library.catalog.target(region.stock.name, region.folder)
    entries = []
    for at, terrain in region.hexes.items():
        roller.restart(SeededRandom(f"{region.seed} {at}"), {TERRAIN: terrain.name})
        place = region.places.get(at)
        text = place.text if place else ""
        if "((" in text:
            parts = roller.roll(place_generator(region, at)).parts
            text = "".join(p if isinstance(p, str) else _as_markdown(p.text) for p in parts)
        elif stock and not place:
            result = roller.roll(library.table(stock.id), stock.column, stock.variant)
            text = "" if result.status == "ignored" else _as_markdown(result.text)
        name, hidden = (place.name, place.hidden) if place else ("", False)
        entries.append(KeyEntry(at, terrain.name, name, text, hidden))
    return entries


def _as_markdown(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", text)
