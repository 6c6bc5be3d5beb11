"""Takes the spaces out of scripts and styles, as well as the comments."""

import re

from wardenpress.web.assets.comments import without_comments

_LITERAL = re.compile(
    r"""(
        "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
      | `(?:\\.|\$\{(?:`[^`]*`|[^`}])*\}|[^`])*`  # A template, perhaps with others in it.
      | //.*\n
      | /(?!=?\s)(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\\n])+/  # A division has a space after it.
    )""",
    re.VERBOSE,
)
# A space is needed between two words, and between two signs that would join, as in `a + +b`.
_SPARE_IN_SCRIPT = re.compile(r"(?<![\w$])(?<![-+/])\s|\s(?![-+/\w$])|\b\s\B|\B\s\b|;\n(?=\})")
_SPARE_IN_STYLES = re.compile(r"(?<=[{};,])\n| (?=\{\n)|;\n(?=\})|^([\w-]+:) (?!;)", re.MULTILINE)


def compact_script(code: str) -> str:
    """Only for our own: it relies on their semicolons and spacing. A test compares the syntax."""
    pieces = _LITERAL.split(without_comments(code))
    between = _SPARE_IN_SCRIPT.sub("", "\0".join(pieces[::2]))
    pieces[::2] = between.split("\0")
    return "".join(pieces)


def compact_styles(css: str) -> str:
    """It touches only the starts and ends of lines, which no string can hold."""
    return _SPARE_IN_STYLES.sub(r"\1", without_comments(css))
