"""Why a file cannot be imported, or what was left out or guessed when it could."""

from collections.abc import Iterable

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem


class CannotImport(Exception):
    """Stops the import of one file. The importer adds the file's name."""

    def __init__(self, code: Code, message: str, hint: str = "", line: int = 1) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, "", line, hint)

    @classmethod
    def damaged(cls, cause: BaseException) -> "CannotImport":
        hint = "Open it in a spreadsheet, and save it again as .xlsx, .ods or .csv."
        return cls(Code.NOT_IMPORTED, f"this is not a readable workbook ({cause})", hint)

    @classmethod
    def too_large(cls, message: str, line: int = 1) -> "CannotImport":
        return cls(Code.TOO_LARGE, message, "Split it into several files.", line)


class FileWarnings:
    """Collects what was guessed or left out while one file was imported."""

    def __init__(self, file: str, into: list[Problem] | None = None) -> None:
        self.file = file
        self.problems = [] if into is None else into

    def warn(self, code: Code, message: str, line: int = 1, hint: str = "") -> None:
        self.problems.append(Problem(code, message, self.file, line, hint, "warning"))


def some_of(things: Iterable[str], most: int = 12) -> str:
    """A list for a warning, which stays short however many things there are."""
    listed = list(dict.fromkeys(things))
    return ", ".join(listed[:most]) + f" and {len(listed) - most} more" * (len(listed) > most)


def require_importable_size(data: bytes) -> None:
    if len(data) > limits.FILE_BYTES:
        raise CannotImport.too_large(f"a file may be {limits.FILE_BYTES // 10**6} MB at most")
