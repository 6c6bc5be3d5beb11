"""Bytes to text."""

from contextlib import suppress
from math import inf

from charset_normalizer import from_bytes

from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError

# Left to guess among all encodings, it takes short French text for Czech.
_ENCODINGS = ["utf_16", "cp1252", "cp1251"]


def decode(file: str, data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was read in."""
    text, encoding = _read(file, data, encoding)
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding


def _read(file: str, data: bytes, encoding: str | None) -> tuple[str, str]:
    # Valid UTF-8 is sure. A guess goes by how much like prose the text looks, which tables do not.
    if not encoding:
        with suppress(UnicodeDecodeError):
            return data.decode("utf_8_sig"), "utf_8"
    allowed = [encoding] if encoding else _ENCODINGS
    match = from_bytes(data, cp_isolation=allowed, threshold=inf).best()
    if match is None:
        message = f"this is not text in {encoding or 'UTF-8, UTF-16 or a Windows encoding'}"
        raise ProblemError(Problem(Code.BAD_ENCODING, message, file, 1, "Save it again as UTF-8."))
    return str(match), match.encoding.replace("ascii", "utf_8")
