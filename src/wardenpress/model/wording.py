"""Small changes to words, for titles and messages."""

import posixpath
import re


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """Returns a number with its noun, such as `1 table` or `2 tables`."""
    plural = f"{noun[:-1]}ies" if noun.endswith("ry") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def title_from_name(name: str) -> str:
    """Makes a title from an id, such as `Night events` from `fens/night-events`."""
    return capitalised(re.sub(r"[-_]+", " ", posixpath.basename(name)).strip() or name)
