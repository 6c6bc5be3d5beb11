"""Takes the comments out of a script or a style sheet, so that they are not mistaken for code."""

import re

# Only comments that start a line: any other might be inside a string.
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)\*/)", re.MULTILINE)


def without_comments(code: str) -> str:
    """Every other line stays where it was, so that a problem can name its line."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), code)
