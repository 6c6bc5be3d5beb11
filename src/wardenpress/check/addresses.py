"""Checks that each source gets an output file of its own, on Windows and macOS too."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.summary import Summary

_NOT_ON_WINDOWS = re.compile(
    r'[<>:"|?*\\]|[. ](/|$)|(^|/)(con|prn|aux|nul|com[0-9]|lpt[0-9])([./]|$)', re.IGNORECASE
)
_ITSELF = "the site itself"


def check_addresses(summaries: Iterable[Summary]) -> Iterator[Problem]:
    owners = ((each.page or each.play_aid, each) for each in summaries)
    claims = [
        (owner.url if owner else each.asset * each.is_copied, each.file) for owner, each in owners
    ]
    yield from clashes(claim for claim in claims if claim[0])
    for path, file in claims:
        if _NOT_ON_WINDOWS.search(path):
            message = f"this becomes {path}, a name that Windows cannot store"
            hint = 'Avoid < > : " | ? * \\, a dot or space at the end, and names like CON.'
            yield Problem(Code.UNPORTABLE_NAME, message, file, 1, hint, "warning")


def clashes(claims: Iterable[tuple[str, str]]) -> Iterator[Problem]:
    """Reports outputs that would share a path. A claim is an output path and its source."""
    files: dict[str, tuple[str, str]] = {}
    for claim in claims:
        first = files.setdefault(unicodedata.normalize("NFC", claim[0]).casefold(), claim)
        if first is not claim:
            yield _clash(claim, first)
    for folder, claim in {key.rpartition("/")[0]: claim for key, claim in files.items()}.items():
        while folder:
            if folder in files:
                yield _clash(files[folder], claim)
            folder = folder.rpartition("/")[0]


def _clash(one: tuple[str, str], other: tuple[str, str]) -> Problem:
    (path, source), (taken, owner) = (one, other) if one[1] else (other, one)
    message = f"this becomes {path}, which clashes with {taken} from {owner or _ITSELF}"
    hint = "Rename one. Names that differ only in letter case are one file on Windows and macOS."
    return Problem(Code.SAME_OUTPUT, message, source or "wardenpress.yaml", 1, hint)
