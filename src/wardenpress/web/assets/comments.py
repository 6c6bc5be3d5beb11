"""Takes the comments out of scripts and styles."""

import re

# Only comments that start a line, and type casts: anything else might be inside a string.
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)\*/)|/\*\* @type \{.*?\} \*/ ?", re.MULTILINE)
_INDENT = re.compile(r"^\s+", re.MULTILINE)


def without_comments(code: str) -> str:
    return _INDENT.sub("", _COMMENT.sub("", code))


def with_blank_comments(code: str) -> str:
    """Without comments, but with every other line where it was."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), code)
