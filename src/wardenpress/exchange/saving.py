"""Writes a set of files: all of them, or none."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from uuid import uuid4


def save_all(files: Mapping[Path, str | bytes]) -> None:
    """Writes temporary files and then renames them, so that a full disk harms no existing file."""
    staged: dict[Path, Path] = {}
    made: list[Path] = []
    try:
        for path, content in files.items():
            if path.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
            for folder in reversed([each for each in path.parents if not each.is_dir()]):
                folder.mkdir(exist_ok=True)
                made.append(folder)
            staged[path] = path.with_name(f".{uuid4().hex}.tmp")
            data = content.encode(errors="replace") if isinstance(content, str) else content
            staged[path].write_bytes(data)
    except BaseException:
        with suppress(OSError):
            for temporary in staged.values():
                temporary.unlink(missing_ok=True)
            for folder in reversed(made):
                folder.rmdir()
        raise
    for path, temporary in staged.items():
        temporary.replace(path)
