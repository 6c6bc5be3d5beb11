"""Small changes to words, for titles and messages."""

import posixpath
import re


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """`1 table`, `2 tables`"""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def title_from_name(name: str) -> str:
    """`Night events` for `fens/night-events`."""
    return capitalised(re.sub(r"[-_]+", " ", posixpath.basename(name)).strip() or name)
