"""What one build leaves for the next, as JSON. Anything amiss with it counts as no cache."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha1
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import click

import wardenpress
from wardenpress.bundled import bundled
from wardenpress.pipeline.files import scan, stamp

FOLDER = ".wardenpress"
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=repr)


def digest(data: str | bytes) -> str:
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    return sha1(raw, usedforsecurity=False).hexdigest()[:20]


def spell(value: object) -> str:
    """Plain values and named tuples as text: JSON, which is several times quicker than repr."""
    return _ENCODER.encode(value)


class Cache:
    def __init__(self, root: Path) -> None:
        self._folder = root / FOLDER
        self._edition = _edition()

    def load(self, name: str) -> Any:
        with suppress(OSError, ValueError):
            path = self._folder / f"{name}.json"
            if path.is_file() and not (path.is_symlink() or self._folder.is_symlink()):
                seal, _, body = path.read_bytes().partition(b"\n")
                if seal == self._seal(body):
                    return json.loads(body)
        return None

    def save(self, name: str, value: object) -> None:
        body = spell(value).encode()
        self._write(".gitignore", b"*\n")
        self._write(f"{name}.json", self._seal(body) + b"\n" + body)

    def _write(self, name: str, data: bytes) -> None:
        # A cut-off file fails its seal, so it need not be written atomically.
        with suppress(OSError):
            if not self._folder.is_symlink():
                self._folder.mkdir(exist_ok=True)
                (self._folder / name).unlink(missing_ok=True)
                (self._folder / name).write_bytes(data)

    def _seal(self, body: bytes) -> bytes:
        return digest(self._edition + digest(body)).encode()


def _edition() -> str:
    """Changes when Wardenpress, its theme, or the packages installed beside it do."""
    package = Path(wardenpress.__file__).parent
    code = [
        stamp(Path(folder, name).stat())
        for folder, _, names in os.walk(package)
        for name in names
        if name.endswith(".py")
    ]
    theme = scan(bundled("templates").parent, ("templates",)).stamps
    libraries = stamp(Path(click.__file__).parents[1].stat())
    return digest(repr((sys.version, sorted(code), theme, libraries)))


@cache
def reviver(kind: Any) -> Callable[[Any], Any] | None:
    """Rebuilds nested named tuples from JSON's lists. None if a value needs no rebuilding."""
    if isinstance(kind, UnionType):
        inner = next(filter(None, map(reviver, get_args(kind))), None)
        return inner and (lambda value: None if value is None else inner(value))
    if get_origin(kind) is tuple:
        items = get_args(kind)
        if items[-1] is not Ellipsis:
            return _by_position(tuple, items)
        item = reviver(items[0])
        return (lambda values: tuple(map(item, values)) if values else ()) if item else tuple
    if hasattr(kind, "_fields"):
        return _by_position(kind, tuple(get_type_hints(kind).values()))
    return None


def _by_position(kind: Any, parts: tuple[Any, ...]) -> Callable[[Any], Any]:
    steps = [(index, revive) for index, revive in enumerate(map(reviver, parts)) if revive]

    def rebuild(values: list[Any]) -> Any:
        values = values.copy()
        for index, revive in steps:
            values[index] = revive(values[index])
        return tuple.__new__(kind, values)

    return rebuild
