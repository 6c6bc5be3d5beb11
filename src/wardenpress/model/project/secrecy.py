"""What is secret, and what the players' reading of a file leaves out."""

from typing import Literal, NamedTuple, get_args

HOME_TITLE = "Home"
"""For a home page with no title, until the project's string for it is known."""
Edition = Literal["players", "warden"]
EDITIONS: tuple[Edition, ...] = get_args(Edition)


class Secret(NamedTuple):
    """Something that only the Warden's edition has."""

    file: str
    line: int
    kind: str
    """A noun, such as `page` or `column`, by which secrets are counted."""
    name: str
    why: str
    """It completes the sentence "It is secret because…"."""


class Cut(NamedTuple):
    """Asks for the players' reading of a file: without what it marks as secret, nor these."""

    lines: tuple[int, ...] = ()
    """What stands on these lines cannot work without a secret of another file."""
    citations: tuple[tuple[str, str], ...] = ()
    """The kind and text of each link, picture, embed and roll that leads to a secret."""
    roll_words: str = ""
    """What is said in place of such a roll."""
    fields: tuple[str, ...] = ()
    """In lower case, the stats of a page that a table with `pages` keeps secret."""


class Reading(NamedTuple):
    """What the reading of a file depends on, besides its text."""

    home_title: str = HOME_TITLE
    """For a home page with no title."""
    cut: Cut | None = None
    """None reads the whole file, as the Warden's edition has it."""


WHOLE = Reading()
