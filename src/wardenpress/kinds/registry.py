"""The list of kinds, and which of them a file belongs to."""

import re
from functools import lru_cache

from wardenpress.codes import Code
from wardenpress.kinds.cards import CardsKind
from wardenpress.kinds.journey import JourneyKind
from wardenpress.kinds.kind import Kind, PlayAidKind
from wardenpress.kinds.maps import MapKind
from wardenpress.kinds.old_site import OldSiteKind
from wardenpress.kinds.page import PageKind
from wardenpress.kinds.procedure import ProcedureKind
from wardenpress.kinds.screen import ScreenKind
from wardenpress.kinds.sheet import SheetKind
from wardenpress.kinds.table import TableKind
from wardenpress.model.problem import Problem, has_errors
from wardenpress.model.project.secrecy import WHOLE, Reading
from wardenpress.model.project.source import Source

KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in (
        OldSiteKind(),
        PageKind(),
        ScreenKind(),
        JourneyKind(),
        ProcedureKind(),
        SheetKind(),
        CardsKind(),
        MapKind(),
        TableKind(),
    )
}
"""The site lists play aids and their PDFs in this order."""

_WILDCARDS = {r"\*\*/": "(?:.*/)?", r"\*": "[^/]*", r"\.yaml": r"\.ya?ml"}


def _as_regex(kind: Kind) -> str:
    pattern = "|".join(map(re.escape, kind.files))
    for wildcard, meaning in _WILDCARDS.items():
        pattern = pattern.replace(wildcard, meaning)
    return f"(?P<{kind.name}>{pattern})"


_FILES = re.compile(
    "|".join([*map(_as_regex, KINDS.values()), "(?P<asset>content/.*)"]), re.IGNORECASE | re.DOTALL
)


def kind_of(file: str) -> str | None:
    """The name of a kind, or `asset` for any other file in content/."""
    match = _FILES.fullmatch(file)
    return match.lastgroup if match else None


def _misplaced(file: str, source: Source) -> Problem | None:
    """A screen or a sheet in tables/ has many faults as a table, and none of them says why."""
    name = file.rpartition("/")[2]
    kind = KINDS.get(kind_of(f"content/{name}") or "")
    if name.count(".") > 1 and kind and has_errors(source.summary.problems):
        message = f"a {kind.name} file does not belong in tables/"
        return Problem(Code.BAD_VALUE, message, file, 1, "Move it to content/.")
    return None


@lru_cache(maxsize=256)
def read_source(file: str, text: str, reading: Reading = WHOLE) -> Source:
    """Remembered, since `serve` needs mostly the same files after each save."""
    kind = KINDS[kind_of(file) or ""]
    source = kind.read(file, text, reading)
    if isinstance(kind, TableKind) and (misplaced := _misplaced(file, source)):
        return source.with_summary(problems=(misplaced,))
    if isinstance(kind, PlayAidKind) and (aid := source.summary.play_aid):
        place = list(KINDS).index(kind.name)
        aid = aid._replace(place=place, printables=aid.printables or kind.printables)
        return source.with_summary(play_aid=aid)
    return source
