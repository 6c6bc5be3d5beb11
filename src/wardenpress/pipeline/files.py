"""Finds and opens a project's files, and never any outside it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.read.text import decode, encoding_of

SOURCE_NAMES = ("wardenpress.yaml", "content", "tables", "templates", "mkdocs.yml", "_config.yml")
_FOR_HOSTS = ("content/.well-known", "content/.htaccess", "content/.domains")
_START_LENGTH = limits.FILE_BYTES
_LITTER = ("~", ".swp", ".tmp", "Thumbs.db", "desktop.ini", "__MACOSX")


class Scan(NamedTuple):
    stamps: dict[str, str]
    """For each file, in order, something that changes whenever the file does."""
    problems: list[Problem]

    def size_of(self, file: str) -> int:
        """In bytes, with which a file's stamp starts."""
        return int(self.stamps[file].partition(":")[0])


def scan(root: Path, names: tuple[str, ...] = SOURCE_NAMES) -> Scan:
    stamps: dict[str, str] = {}
    problems: list[Problem] = []
    inside = root.resolve()

    def skip(file: str, code: Code, reason: str, hint: str) -> None:
        problems.append(Problem(code, f"{reason}, so it is not read", file, 1, hint, "warning"))

    def visit(folder: str, prefix: str, above: tuple[Path, ...]) -> None:
        with os.scandir(folder) as entries:
            for entry in entries:
                name, file = entry.name, prefix + entry.name
                if (
                    (name[0] == "." and file not in _FOR_HOSTS)
                    or name.endswith(_LITTER)
                    or not (prefix or name in names)
                ):
                    continue
                if not name.isprintable() and name != name.encode(errors="replace").decode():
                    shown = file.encode(errors="replace").decode()
                    skip(
                        shown, Code.IGNORED_FILE, "this name is not valid text", "Rename the file."
                    )
                    continue
                real = Path(os.path.realpath(entry)) if entry.is_symlink() else None
                if real and not real.is_relative_to(inside):
                    hint = "Put a copy in the project instead."
                    skip(file, Code.OUTSIDE_PROJECT, "this link leads out of the project", hint)
                elif real and (not real.exists() or any(f.is_relative_to(real) for f in above)):
                    skip(file, Code.IGNORED_FILE, "this link leads nowhere or loops", "Remove it.")
                elif entry.is_dir():
                    visit(entry.path, f"{file}/", (*above, real or above[-1] / name))
                elif entry.is_file():
                    stamps[file] = stamp(entry.stat())

    visit(str(root), "", (inside,))
    return Scan(dict(sorted(stamps.items())), sorted(problems))


def stamp(status: os.stat_result) -> str:
    # The change time catches an edit whose modification time was put back.
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def read_start(root: Path, file: str) -> str:
    """The start of a file that may not be text. Copying it reports one that is unreadable."""
    with suppress(OSError), open(root / file, "rb") as stream:
        data = stream.read(_START_LENGTH)
        return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")
    return ""


def read_text(
    root: Path, file: str, problems: list[Problem] | None = None, encoding: str | None = None
) -> str:
    """If its encoding had to be guessed, a warning is added to `problems`."""
    try:
        with open(f"{root}/{file}", "rb", buffering=0) as stream:
            too_large = os.fstat(stream.fileno()).st_size > limits.FILE_BYTES
            data = b"" if too_large else stream.read()
    except OSError as error:
        raise ProblemError(Problem(Code.UNREADABLE, f"{error.strerror}", file, 1)) from error
    if too_large:
        message = f"a file may be {limits.FILE_BYTES // 10**6} MB at most"
        raise ProblemError(Problem(Code.TOO_LARGE, message, file, 1, "Split it into several."))
    text, encoding = decode(file, data, encoding)
    if problems is not None and not (encoding.startswith("utf") or text.isascii()):
        line = next(n for n, each in enumerate(text.split("\n"), 1) if not each.isascii())
        message = f"this file is not UTF-8, and was read as Windows-{encoding[2:]}"
        hint = "If any letter looks wrong, save it again as UTF-8."
        problems.append(Problem(Code.BAD_ENCODING, message, file, line, hint, "warning"))
    return text
