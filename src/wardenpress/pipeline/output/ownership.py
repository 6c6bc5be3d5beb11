"""Keeps a build from destroying what someone else has put in the output folder."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from wardenpress.model.problem import CannotRun
from wardenpress.pipeline.cache import FOLDER, Cache, digest
from wardenpress.pipeline.output.folder import FILE_LIST
from wardenpress.pipeline.output.last_build import LastBuild
from wardenpress.pipeline.output.saving import named, replace_files, would_lose_work
from wardenpress.pipeline.output.staged import ZIP, StagedOutput

_SITES_OWN = "wardenpress/"
"""Scripts, styles and data, whose coming and going is no news to an author."""
_IN_EVERY_SITE = "wardenpress-worker.js"


def refuse_foreign_files(staged: StagedOutput, last_build: LastBuild) -> None:
    """Raises CannotRun if the commit would replace a file that no build wrote."""
    output, ours = staged.output, _written(staged, last_build)
    by_folded_name = {path.casefold(): path for path in ours}

    def is_foreign(path: str) -> bool:
        stamp = output.stamp(path)
        # Where letter case does not count, a file of ours is also found under its new spelling.
        twin = by_folded_name.get(path.casefold())
        if not stamp or (twin and output.stamp(twin) == stamp):
            return False
        return would_lose_work(output.folder / path, [staged.digests[path]])

    if foreign := sorted(filter(is_foreign, staged.staged.keys() - ours.keys())):
        raise CannotRun(
            f"nothing was written, since it would replace what no build wrote in {output.folder}: "
            f"{named(foreign)}. Move that elsewhere (into content/, to keep it in the site), "
            "or replace it by building with --force."
        )


def copy_edited_files(staged: StagedOutput, last_build: LastBuild) -> Iterator[str]:
    """Copies each output file that was changed by hand and is about to be lost, and says so."""
    output, ours = staged.output, _written(staged, last_build)
    cached = {} if all(ours.values()) else last_build.digests_of_any_version()
    edited: list[str] = []
    unknown: list[str] = []
    for path in sorted(p for p in ours if p in staged.staged or p not in staged.digests):
        file, written = output.folder / path, [ours[path]] if ours[path] else cached.get(path, ())
        is_plain = file.is_file() and file.resolve() == file
        if is_plain and would_lose_work(file, (*written, staged.digests.get(path))):
            copy = _keep_copy(last_build.cache, path, file)
            (edited if written else unknown).append(copy)
    if edited:
        yield (
            "Changes made in the output folder do not last. "
            f"Your version is now in {FOLDER}/edited/: {named(edited)}."
        )
    if unknown:
        yield (
            "The last build did not record what its files held. In case you changed any by hand, "
            f"there are copies in {FOLDER}/edited/. If you did not, you can delete that folder."
        )


def withdraw_unlisted_files(
    staged: StagedOutput, last_build: LastBuild, assets: Collection[str]
) -> Iterator[str]:
    """Without its list, what an earlier build left may hold what has since become secret."""
    output = staged.output
    if output.stamp(FILE_LIST) or not output.holds(_IN_EVERY_SITE):
        return
    ours = staged.digests.keys() | last_build.intact.keys()
    found = (each.relative_to(output.folder).as_posix() for each in output.folder.rglob("*"))
    for path in sorted(p for p in found if p[0] != "." and p not in ours and output.holds(p)):
        file = output.folder / path
        is_built = path == ZIP or path in assets or path.startswith((_SITES_OWN, "print/"))
        if is_built or (file.suffix == ".html" and _SITES_OWN.encode() in file.read_bytes()):
            _keep_copy(last_build.cache, path, file)
            staged.left_behind.add(path)
    if staged.left_behind:
        yield f"Files of an earlier build may hold secrets, so they are now in {FOLDER}/edited/."


def describe_removals(staged: StagedOutput) -> Iterator[str]:
    """What the commit will take out of the site."""
    gone = staged.withdrawn()
    if ZIP in gone:
        yield f"Removed {ZIP}. To pack the site as it is now: wardenpress build --zip"
    if pdfs := [path for path in gone if path in staged.outdated]:
        yield f"Removed out-of-date PDFs: {named(pdfs)}. To make them again: wardenpress build"
    if others := [p for p in gone if p not in (ZIP, *pdfs) and not p.startswith(_SITES_OWN)]:
        folder = staged.output.folder.name
        yield f"Removed from {folder}/ what is no longer in the site: {named(others)}."


def _written(staged: StagedOutput, last_build: LastBuild) -> dict[str, str]:
    # The list may be damaged. If it is gone, so may be everything else that the cache recalls.
    recalled = last_build.digests if staged.output.stamp(FILE_LIST) else last_build.intact
    return recalled | staged.output.written()


def _keep_copy(cache: Cache, path: str, file: Path) -> str:
    """Returns the copy's name. A second version is numbered, so that the first one stays."""
    data, first = file.read_bytes(), Path(path)
    names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    with suppress(OSError):
        folder = cache.make_folder().resolve() / "edited"
        name = next(each for each in names if not would_lose_work(folder / each, [digest(data)]))
        if (folder / name).resolve() == folder / name:
            replace_files({folder / name: data})
            return name.as_posix()
    raise CannotRun(
        f"nothing was written, since {file} may have been changed by hand, and no copy of it "
        f"can be kept in {FOLDER}/edited/. Move that file elsewhere, or delete it."
    )
