"""Moves finished files into place and removes others: all of that, or none of it."""

import errno
import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Self

from wardenpress.model.problem import CannotRun


class Moves:
    """If the `with` block fails, each of its steps is undone."""

    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []
        self._spares: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        for undo in reversed(self._undo) if error else ():
            with suppress(OSError):
                undo()
        for spare in self._spares:
            with suppress(OSError):
                spare.unlink()

    def make_folders(self, folders: Iterable[Path]) -> None:
        for folder in folders:
            for each in reversed([f for f in (folder, *folder.parents) if not f.is_dir()]):
                each.mkdir(exist_ok=True)
                self._undo.append(each.rmdir)

    def write(self, file: Path, data: bytes) -> None:
        self._spares.append(file)
        file.write_bytes(data)
        self._undo.append(file.unlink)

    def put(self, source: str, target: str) -> None:
        """The target is never missing or half-written. Its old contents wait beside `source`."""
        if Path(target).is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), target)
        if os.path.lexists(target):
            self._spares.append(spare := Path(f"{source}.old"))
            shutil.copy2(target, spare, follow_symlinks=False)
            self._move(source, target, target)
            self._undo.append(partial(os.replace, spare, target))
        else:
            self._move(source, target, target)
            self._undo.append(partial(os.unlink, target))

    def remove(self, file: Path, spare: Path) -> None:
        """The file waits at `spare`, which must be on the same disk."""
        self._move(file, spare, file)
        self._spares.append(spare)
        self._undo.append(partial(os.replace, spare, file))

    def remove_if_empty(self, folders: Iterable[Path]) -> None:
        with suppress(OSError):
            for folder in folders:
                folder.rmdir()
                self._undo.append(folder.mkdir)

    def _move(self, source: Path | str, target: Path | str, shown: Path | str) -> None:
        try:
            os.replace(source, target)
        except PermissionError as error:
            # Windows refuses to move or replace a file that a program has open.
            raise CannotRun(
                f"nothing was changed, since {shown} is open in another program, or is read-only. "
                "Close it, and try again."
            ) from error
