"""Bytes to text."""

import chardet

from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError

# Left to choose among all encodings, chardet takes short French text for Baltic.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252"),
)


def decode(file: str, data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was read in."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        message, hint = f"this is not text in {encoding}", "Save it again as UTF-8."
        raise ProblemError(Problem(Code.BAD_ENCODING, message, file, 1, hint)) from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding


def encoding_of(data: bytes) -> str:
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]
    # chardet names no encoding for a text that starts as a font or a picture does, as "OTTO" does.
    return "utf-8" if found in (None, "ascii", "utf-8-sig") else str(found)
