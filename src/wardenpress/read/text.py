"""Bytes to text."""

from math import inf

from charset_normalizer import from_bytes

from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError

# Left to guess among all encodings, it takes short French text for Czech.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252", "cp1251"]


def decode(file: str, data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was read in."""
    matches = from_bytes(data, cp_isolation=[encoding] if encoding else _ENCODINGS, threshold=inf)
    # It ranks readings by how much like prose they look, which tables do not. Valid UTF-8 is sure.
    match = min(matches, key=lambda each: each.encoding not in ("ascii", "utf_8"), default=None)
    if match is None:
        message = f"this is not text in {encoding or 'UTF-8, UTF-16 or a Windows encoding'}"
        raise ProblemError(Problem(Code.BAD_ENCODING, message, file, 1, "Save it again as UTF-8."))
    text = str(match).replace("\r\n", "\n").replace("\r", "\n")
    return text, match.encoding.replace("ascii", "utf_8")
