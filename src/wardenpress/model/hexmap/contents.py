"""What a map reads from the rest of the project."""

import posixpath
import re
from typing import NamedTuple

from wardenpress.model.hexmap.grid import Hex
from wardenpress.model.hexmap.region import HexMap
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.summary import PlayAidSummary
from wardenpress.model.table import Row, Table

_ROLL_OR_MARK = re.compile(r"(?<!\\)(\(\([^()\n]+\)\))|([*_`\[\]\\&<~]|(?<=\\)\()")


class EmbeddedMap(NamedTuple):
    aid: PlayAidSummary
    players: bool


def embedded_map(text: str, folder: str, catalog: Catalog) -> EmbeddedMap | None:
    """What ![[fens]] or ![[fens|players]] shows. Looks in `folder` first, then from the root."""
    name, _, view = (part.strip() for part in text.casefold().partition("|"))
    name = re.sub(r"\.map(\.ya?ml)?$", "", name)
    maps = {aid.id.casefold(): aid for aid in catalog.play_aids("map")}
    paths = (posixpath.normpath(posixpath.join(folder.casefold(), name)), name.lstrip("/"))
    aid = next((maps[path] for path in paths if path in maps), None)
    # Any other word after the bar could be a misspelling, which must not show the secrets.
    return EmbeddedMap(aid, bool(view)) if aid else None


def place_generator(region: HexMap, at: Hex) -> Table:
    """A place's text as a generator whose result is still Markdown, with the rolls filled in."""
    place = region.places[at]
    text = _ROLL_OR_MARK.sub(lambda found: found[1] or f"\\{found[2]}", place.text)
    row = Row("", (), (text,), place.line)
    return Table(
        f"{region.id}#{at}", place.name, region.file, place.line, "generator", None, (row,)
    )


def journey_of(region: HexMap, catalog: Catalog) -> PlayAidSummary | None:
    """Looks beside the map, then from the root. A journey's folder names it too."""
    name = re.sub(r"\.ya?ml$", "", region.journey.name) if region.journey else ""
    journeys = {aid.id.casefold(): aid for aid in catalog.play_aids("journey")}
    paths = (posixpath.normpath(posixpath.join(folder, name)) for folder in (region.folder, ""))
    ids = (each.lstrip("/").casefold() for path in paths for each in (path, f"{path}/journey"))
    return next((journeys[each] for each in ids if name and each in journeys), None)
