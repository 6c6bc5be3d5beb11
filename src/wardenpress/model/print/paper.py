"""Paper sizes."""

import re
from typing import NamedTuple

MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4}
NAMED_PAPERS = {
    "letter": "8.5x11in",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "half-letter": "5.5x8.5in",
    "4x6": "4x6in",
}
_SHORTEST, _LONGEST = 50, 1200
PAPER_HINT = (
    f"Use {', '.join(NAMED_PAPERS)}, or a size such as 200x250mm or 7x10in, "
    f"with sides of {_SHORTEST} to {_LONGEST} mm."
)


class Paper(NamedTuple):
    """A size of paper, held upright and measured in millimetres."""

    name: str
    width: float
    height: float


def parse_paper(text: str) -> Paper | None:
    name = text.lower().replace("×", "x").replace("half ", "half-").replace(" ", "")
    match = re.fullmatch(r"(\d+(?:\.\d+)?)x(\d+(?:\.\d+)?)(mm|cm|in)", NAMED_PAPERS.get(name, name))
    if not match:
        return None
    width, height = sorted(float(side) * MILLIMETRES[match[3]] for side in match.group(1, 2))
    return Paper(name, width, height) if width >= _SHORTEST and height <= _LONGEST else None


def paper_named(name: str) -> Paper:
    """Returns the paper for a name that has already been checked."""
    paper = parse_paper(name)
    assert paper, name
    return paper
