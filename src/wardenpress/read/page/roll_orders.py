"""Orders to roll on a list that name no dice, such as "Roll on the Trades table below"."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from markdown_it.token import Token

from wardenpress.read.grid import words
from wardenpress.read.grid.instruction import sentences
from wardenpress.read.grid.named_dice import named_dice

Order = Literal["", "perhaps", "surely"]
_NOUNS = ("table", "list")
_MOST_TEXT = 20_000
_LEAST_ITEMS, _MANY_ITEMS = 6, 8
_SHORT_ITEM = 60
"""Items that average more characters than this may well be rules."""


class RollOrders:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens

    def order(self, lead: str, title: str, items: Sequence[str], is_near: bool = True) -> Order:
        """`is_near` is false if a heading stands between the text and the list."""
        if not self._text:
            return ""
        are_results = len(items) >= _LEAST_ITEMS and sum(map(len, items)) < _SHORT_ITEM * len(items)
        is_named = title and any(f" {title.casefold()} {each}" in self._text for each in _NOUNS)
        if is_named and (are_results or not (lead and is_near)):
            return "surely"
        if not _may_order(lead):
            return ""
        said = next((each for each in sentences(lead)[:-3:-1] if words.starts_order(each)), "")
        if not said or words.says_counted(said) or words.says_test(said):
            return ""
        if named_dice(said):
            return "perhaps" if are_results and not is_near else ""
        order = words.ORDER_TO_ROLL.search(said)
        points_here = order and words.points_below(order[0]) and not words.says_tables(said)
        if (points_here and is_near) or (
            are_results and (points_here or is_near) and len(items) >= _MANY_ITEMS
        ):
            return "surely"
        return "perhaps" if are_results and (is_near or points_here) else ""

    @cached_property
    def _text(self) -> str:
        """The words after each order, or nothing if the page never says to roll."""
        texts = [t.content for t in self._tokens if t.children and _may_order(t.content)]
        orders = ". ".join(words.ORDER_TO_ROLL.findall(". ".join(texts)))[:_MOST_TEXT]
        return " ".join(re.sub(r"[*_\[\]]", " ", f"{orders.casefold()}.").split()) if texts else ""


def _may_order(text: str) -> bool:
    return "oll " in text or "hrow " in text
