"""The marks that make part of a text secret. `secrets.py` finds how far each reaches."""

import re


def _with_a_slip(word: str) -> str:
    """A pattern for the word with one letter added, lost, changed or swapped with the next."""
    cuts = [(word[:at], word[at:]) for at in range(len(word))]
    slips = [rf"{a}[^\W\d_]?{b[0]}?{b[1:]}" for a, b in cuts]
    swaps = [a + b[1] + b[0] + b[2:] for a, b in cuts[:-1]]
    return "|".join((*slips, *swaps, rf"{word}[^\W\d_]"))


_NAME = (
    rf"(?i:(?:ad-)?(?:{_with_a_slip('secret')}|private|hidden|hide|d-none"
    r"|(?:gm|dm|warden)(?:[-_]?(?:only|notes?|secrets?))?))(?![\w-])"
)
is_secret_name = re.compile(_NAME).fullmatch
"""Our own name for a secret, even if misspelt, and those that other tools hide."""

SPAN_OPENING, SPAN_CLOSING = '<span class="secret">', "</span>"

_SECRET = (
    rf"(?P<colons>:::++[ \t]*+(?:\{{(?:[^{{}}\n]{{0,200}}\.)?|\.)?{_NAME})"
    rf"|(?P<two_colons>(?<![^\n])::(?=[^\s:]){_NAME})"
    rf"|(?P<callout>(?:!!!|\?\?\?\+?|///++)[ \t]*+{_NAME})"
    rf"|(?P<option>(?<=    type):[ \t]*+{_NAME})"
    rf"|(?P<quote>\[! ?(?:[\w-]++\|)?{_NAME}[^\[\]\n]{{0,200}}\]"
    r"|(?<=> )!?\[(?i:secret)\](?![(\[:]))"
    rf"|(?P<attributes>\{{(?:(?::| ?[.#])[^{{}}\n]{{0,200}}| )?\.{_NAME}[^{{}}\n]{{0,200}}\}})"
    r"|(?P<element><(?P<name>[a-zA-Z][\w-]*+)\s[^<>]{0,500}?(?<![\w-])"
    rf"(?i:class)\s*+=\s*+(?:[\"'“”‘’](?:[^\"'“”‘’<>]{{0,300}}\s)?)?{_NAME}[^<>]{{0,2000}}>)"
    rf"|(?P<own_tag><(?P<own_name>{_NAME})>)"
    rf"|(?P<braces>\{{\{{ ?(?:[^\s{{}},]{{1,100}}, ?){{0,9}}{_NAME}"
    rf"(?:, ?[^\s{{}},]{{1,100}}){{0,9}}+"
    r"(?=\s++[^\s|}]|[ \t]*+\n)[ \t]*+)"
    rf"|(?P<shortcode>\{{(?:\{{[<%]|%-?)\s*+{_NAME}(?P<arguments>[^{{}}]{{0,2000}}?)[>%]\}}\}}?)"
)
_FENCE = rf"(?:(?<=```)|(?<=~~~))[ \t]*+\{{?\.?{_NAME}"
_ENDS = (
    r"(?P<other_colons>:::++)|(?P<tag><(?P<slash>/?)(?P<tag_name>[a-zA-Z][\w-]*+)[^<>]{0,2000}>)"
    rf"|(?P<shortcode_end>\{{(?:\{{[<%]\s*+/|%-?\s*+end)\s*+{_NAME}[^{{}}]{{0,9}}\}}\}}?)"
)
MARKS = rf"(?P<fence>{_FENCE})|{_SECRET}|{_ENDS}"
_find_mark = re.compile(rf"(?=[:!?/\[{{<])(?:{_SECRET})").search
_find_fence = re.compile(_FENCE).search
_SIGNS = ("::", "!!!", "???", "///", "[!", "> [", "> !", "{", "<")


def may_have_secrets(text: str) -> bool:
    return bool(
        (any(map(text.__contains__, _SIGNS)) and _find_mark(text))
        or (("```" in text or "~~~" in text) and _find_fence(text))
    )
