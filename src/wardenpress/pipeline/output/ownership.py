"""Keeps a build from destroying what someone else has put in the output folder."""

import os
from collections.abc import Iterator, Sequence

from wardenpress.model.problem import CannotRun
from wardenpress.pipeline.cache import FOLDER, digest
from wardenpress.pipeline.output.folder import FILE_LIST, Output
from wardenpress.pipeline.output.last_build import LastBuild
from wardenpress.pipeline.output.staged import ZIP, StagedOutput

_MOST_NAMED = 5
_SITES_OWN = "wardenpress/"
"""Scripts, styles and data, whose coming and going is no news to an author."""


def refuse_foreign_files(staged: StagedOutput, last_build: LastBuild) -> None:
    """Raises CannotRun if the commit would replace a file that no build wrote."""
    output = staged.output
    ours = {*output.written(), *last_build.intact}
    if output.stamp(FILE_LIST):
        # The list may be damaged. If it is gone, so may be everything else that the cache recalls.
        ours.update(last_build.digests)
    by_folded_name = {path.casefold(): path for path in ours}

    def is_foreign(path: str) -> bool:
        stamp = output.stamp(path)
        # Where letter case does not count, a file of ours is also found under its new spelling.
        twin = by_folded_name.get(path.casefold())
        if not stamp or (twin and output.stamp(twin) == stamp):
            return False
        return _digest_of(output, path) != staged.digests[path]

    if foreign := sorted(path for path in staged.staged.keys() - ours if is_foreign(path)):
        raise CannotRun(
            f"nothing was written, since it would replace what no build wrote in {output.folder}: "
            f"{_named(foreign)}. Move that elsewhere (into content/, to keep it in the site), "
            "or replace it by building with --force."
        )


def copy_edited_files(staged: StagedOutput, last_build: LastBuild) -> Iterator[str]:
    """Copies each output file that was changed by hand and is about to be lost, and says so."""
    output, edited = staged.output, []
    for path in sorted(last_build.digests.keys() - last_build.intact.keys() - {ZIP}):
        is_going = path in staged.staged or path not in staged.digests
        unedited = ("", last_build.digests[path], staged.digests.get(path))
        if is_going and _digest_of(output, path) not in unedited:
            last_build.cache.write(f"edited/{path}", (output.folder / path).read_bytes())
            edited.append(path)
    if edited:
        yield (
            f"Changes made in the output folder do not last: {_named(edited)}. "
            f"What was there is now in {FOLDER}/edited/."
        )


def describe_removals(staged: StagedOutput) -> Iterator[str]:
    """What the commit will take out of the site."""
    output = staged.output
    gone = [path for path in output.written() if path not in staged.digests and output.stamp(path)]
    if ZIP in gone:
        yield f"Removed {ZIP}. To pack the site as it is now: wardenpress build --zip"
    if others := [path for path in gone if path != ZIP and not path.startswith(_SITES_OWN)]:
        yield f"Removed what is no longer in the site: {_named(others)}."
    if staged.outdated:
        yield (
            f"No page links to PDFs that may be out of date: {_named(sorted(staged.outdated))}. "
            "To make them again: wardenpress build"
        )


def _digest_of(output: Output, path: str) -> str:
    """Empty for anything but a plain file."""
    file = output.folder / path
    is_plain = file.is_file() and os.path.realpath(file) == str(file)
    return digest(file.read_bytes()) if is_plain else ""


def _named(paths: Sequence[str]) -> str:
    more = len(paths) - _MOST_NAMED
    return ", ".join(paths[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
