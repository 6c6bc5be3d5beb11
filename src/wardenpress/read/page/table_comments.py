"""The comment above a table: `<!-- roll: 2d6, read: pick, id: weather -->`."""

import re
from typing import NamedTuple

from wardenpress.codes import Code
from wardenpress.dice import DICE_HINT, DiceError, parse_dice
from wardenpress.dice.decks import parse_deck
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.table import READINGS, is_id

_KEYS = ("roll", "read", "id", "title")
_KEY = re.compile(r"(?:^|[,;\n])\s*([a-z_]+):|\s(roll|read|id|title):", re.IGNORECASE)
_NO_COLON = re.compile(r"(?i)(roll|read)[ =]+(off|across|pick|each|[0-9]*d[0-9%]\S*)")
_OFF = ("off", "no", "none", "false")


class TableComment(NamedTuple):
    line: int = 0
    roll: str = ""
    read: str = ""
    id: str = ""
    title: str = ""
    off: bool = False

    def followed_by(self, later: "TableComment") -> "TableComment":
        """Two comments above one table add up, so a line that a warning offers can be pasted in."""
        joined = self._replace(**{key: value for key, value in later._asdict().items() if value})
        return joined._replace(off=joined.roll in _OFF)


def read_table_comment(comment: str, file: str, line: int, problems: list[Problem]) -> TableComment:
    """Reads the settings in a comment. A comment that is not about a table gives the defaults."""
    text = comment.strip().removeprefix("<!--").removesuffix("-->").strip()[:1000]
    if slip := _NO_COLON.fullmatch(text):
        message = "without a colon, this comment says nothing about a table"
        hint = f"Did you mean <!-- {slip[1]}: {slip[2]} -->?"
        problems.append(Problem(Code.GUESSED, message, file, line, hint))
    start, *rest = (part for part in _KEY.split(text) if part is not None)
    values = {k.lower(): v.strip(" ,;\n\"'") for k, v in zip(rest[::2], rest[1::2], strict=True)}
    if start.strip() or values.keys().isdisjoint(_KEYS):
        return TableComment()

    def refuse(key: str, code: Code, message: str, hint: str) -> None:
        problems.append(Problem(code, message, file, line, hint))
        del values[key]

    for key, value in list(values.items()):
        if key not in _KEYS:
            hint = did_you_mean(key, _KEYS, f"The keys are {', '.join(_KEYS)}.")
            refuse(key, Code.UNKNOWN_KEY, f"'{key}' means nothing above a table", hint)
        elif key == "read" and value.lower() not in READINGS:
            hint = did_you_mean(value, READINGS, f"Use {', '.join(READINGS)}.")
            refuse(key, Code.BAD_VALUE, f"'{value}' is no way to read columns", hint)
        elif key == "id" and not is_id(value):
            hint = "An id is letters, digits and hyphens; the page's folder is put before it."
            refuse(key, Code.BAD_VALUE, f"'{value}' cannot be an id", hint)
        elif key == "roll" and value.lower() not in _OFF and not parse_deck(value):
            try:
                parse_dice(value)
            except DiceError as error:
                refuse(key, error.code, str(error), f"{DICE_HINT} roll: off stops the rolling.")
    roll, read = values.get("roll", "").lower(), values.get("read", "").lower()
    return TableComment(
        line, roll, read, values.get("id", ""), values.get("title", ""), roll in _OFF
    )
