"""What one build leaves for the next, as JSON. A damaged or outdated file is ignored."""

import sys
from contextlib import suppress
from functools import cache
from hashlib import sha1
from pathlib import Path
from typing import TypeVar

import click
import msgspec

import wardenpress
from wardenpress.bundled import bundled
from wardenpress.pipeline.files import scan, stamp

Saved = TypeVar("Saved")

FOLDER = ".wardenpress"
to_json = msgspec.json.Encoder(enc_hook=repr).encode
"""Plain values and named tuples as JSON, which is many times quicker than repr."""


def digest(data: str | bytes) -> str:
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    return sha1(raw, usedforsecurity=False).hexdigest()[:20]


class Cache:
    def __init__(self, root: Path) -> None:
        self._folder = root / FOLDER
        self._installation = _installation_digest()

    def load(self, name: str, kind: type[Saved]) -> Saved | None:
        with suppress(OSError, msgspec.DecodeError):
            path = self._folder / f"{name}.json"
            if path.is_file() and not (path.is_symlink() or self._folder.is_symlink()):
                checksum, _, body = path.read_bytes().partition(b"\n")
                if checksum == self._checksum(body):
                    return msgspec.json.decode(body, type=kind)
        return None

    def unchecked(self, pattern: str) -> list[bytes]:
        """The JSON that was saved under such names, by whichever version."""
        files = self._folder.glob(f"{pattern}.json")
        return [file.read_bytes().partition(b"\n")[2] for file in files if file.is_file()]

    def stamp(self, name: str) -> str:
        with suppress(OSError):
            return stamp((self._folder / f"{name}.json").stat())
        return ""

    def save(self, name: str, value: object) -> None:
        body = to_json(value)
        # A cut-off file fails its checksum, so it need not be written atomically.
        self.write(f"{name}.json", self._checksum(body) + b"\n" + body)

    def write(self, path: str, data: bytes) -> None:
        with suppress(OSError):
            file = self.make_folder().resolve() / path
            if file.parent.resolve() == file.parent:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.unlink(missing_ok=True)
                file.write_bytes(data)

    def make_folder(self) -> Path:
        """Raises OSError if it cannot be made, or is a link, which might lead anywhere."""
        if self._folder.is_symlink():
            raise NotADirectoryError(self._folder)
        self._folder.mkdir(exist_ok=True)
        with suppress(FileExistsError), (self._folder / ".gitignore").open("x") as stream:
            stream.write("*\n")
        return self._folder

    def _checksum(self, body: bytes) -> bytes:
        return digest(self._installation + digest(body)).encode()


def _installation_digest() -> str:
    """Changes when Wardenpress, its theme, or the packages installed beside it do."""
    theme = scan(bundled("templates").parent, ("templates",)).stamps
    libraries = stamp(Path(click.__file__).parents[1].stat())
    return digest(repr((sys.version, _code_stamps(), theme, libraries)))


@cache
def _code_stamps() -> list[str]:
    """Taken once, since a process goes on running the code that it started with."""
    return sorted(stamp(file.stat()) for file in Path(wardenpress.__file__).parent.rglob("*.py"))
