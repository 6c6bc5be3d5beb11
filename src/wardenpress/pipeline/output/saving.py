"""The rule of every command that writes: a file goes only if it is what we last wrote there."""

import json
import shutil
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from os import urandom
from pathlib import Path

from wardenpress.model.problem import CannotRun
from wardenpress.pipeline.cache import FOLDER, Cache, digest
from wardenpress.pipeline.output.moves import Moves

_MOST_NAMED = 5


def would_lose_work(file: Path, ours: Collection[str | None]) -> bool:
    """Whether `file` holds something, and that has none of the digests in `ours`."""
    if file.is_symlink():
        return True
    data = file.read_bytes() if file.is_file() else b""
    return bool(data) and digest(data) not in ours


def read_record(file: Path) -> dict[str, str]:
    """The digest of each file that was written. Version 1 has names, but no digests."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        files = json.loads(file.read_bytes())["files"]
        return {str(path): files[path] if isinstance(files, dict) else "" for path in files}
    return {}


def record_bytes(digests: Mapping[str, str]) -> bytes:
    return json.dumps({"version": 2, "files": digests}, indent=0, sort_keys=True).encode()


class Record:
    """What commands other than `build` last wrote. It moves with the project."""

    def __init__(self, root: Path, name: str = "written", folder: Path | None = None) -> None:
        """It is kept with the cache, unless it is given a `folder`."""
        self._root, self._is_with_cache = root.resolve(), not folder
        self._file = (folder or root / FOLDER) / f".wardenpress-{name}.json"
        self.digests = {self._root / path: each for path, each in read_record(self._file).items()}

    def add(self, written: Mapping[Path, str]) -> None:
        root, digests = self._root, self.digests | dict(written)
        present = {
            (file.relative_to(root) if file.is_relative_to(root) else file).as_posix(): each
            for file, each in digests.items()
            if file.is_file()
        }
        # A project that cannot be written to may still write elsewhere. A second time is refused.
        with suppress(OSError, CannotRun):
            if self._is_with_cache:
                Cache(root).make_folder()
            replace_files({self._file: record_bytes(present)})


def save(
    files: Mapping[Path, str | bytes],
    record: Record | None,
    force: bool,
    remove: Collection[Path] = (),
    advice: str = "Move or rename what you want to keep",
) -> None:
    """Writes and removes all, or nothing. Without a `record`, the files become the author's."""
    contents = {
        place_of(path): each.encode(errors="replace") if isinstance(each, str) else each
        for path, each in files.items()
    }
    old = record.digests if record else {}
    new = {file: digest(data) for file, data in contents.items()}
    changed = [
        path
        for path in (*files, *remove)
        if not force and would_lose_work(file := place_of(path), (old.get(file), new.get(file)))
    ]
    if changed:
        why = "Only a file that is just as Wardenpress left it is replaced or removed."
        if not record:
            why = "What is in your project is never replaced unasked."
        elif not all(place_of(path) in old for path in changed):
            why += " It has no record of a file that an earlier version wrote."
        raise CannotRun(
            "nothing was written, since your own work may be lost: "
            f"{named(list(map(str, changed)))}. {why} {advice}, or add --force to go ahead."
        )
    replace_files(contents, remove)
    if record:
        record.add(new)


def replace_files(files: Mapping[Path, bytes], remove: Collection[Path] = ()) -> None:
    """Asks no questions. A file that is replaced keeps its mode, and a full disk harms none."""
    waiting = {file: file.with_name(f".{urandom(8).hex()}.tmp") for file in (*remove, *files)}
    with Moves() as moves:
        moves.make_folders({file.parent for file in files})
        for file, data in files.items():
            moves.write(waiting[file], data)
            if file.is_file():
                shutil.copymode(file, waiting[file])
        for file in remove:
            moves.remove(file, waiting[file])
        for file in files:
            moves.put(str(waiting[file]), str(file))


def place_of(path: Path) -> Path:
    """One spelling for a file, however it was typed. A link is not followed."""
    return path.parent.resolve() / path.name


def named(paths: Sequence[str]) -> str:
    more = len(paths) - _MOST_NAMED
    return ", ".join(paths[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
