"""Decks of cards. A deck is rolled as a die with a side for each card."""

import re
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from wardenpress.dice.notation import Dice, Term
from wardenpress.dice.ranges import RangeError, Spans, merge

_BETWEEN = re.compile(r"\s*[-‐‑‒–—−]\s*|\s+to\s+")
_LISTED = re.compile(r"\s*[,/]\s*|\s+(?:or|and)\s+")
_SYMBOL = re.compile("[♠-♧]")
_WORD = re.compile(r"[^\W\d_]+")
_PLURAL = re.compile(r"(?<=[a-z][a-rt-z])s$")
_FILLER = {"the", "of", "any", "card", "cards"}


@lru_cache(maxsize=1024)
def parse_deck(text: str) -> Dice | None:
    name = re.sub(r"[\s_]+", "-", re.sub(r"\s*\+\s*", "+", text.strip().lower()))
    if not name[:1].isalpha() or name[1:2].isdigit() or name not in _data()["decks"]:
        return None
    return Dice(text.strip(), (Term(1, len(deck_named(name).cards)),), deck=name)


class Deck:
    """A deck of cards, which are numbered from 1."""

    def __init__(self, packs: list[dict[str, Any]]) -> None:
        self.cards: list[str] = []
        self._ranks: dict[str, int] = {}
        self._suits: dict[str, list[range]] = {}
        self._singles: dict[str, int] = {}
        self._groups: dict[str, str] = {}
        self._symbols: dict[str, str] = {}
        for pack in packs:
            self._add(pack)
        if not self._ranks:
            self._singles |= {str(number): number + 1 for number in range(len(self.cards))}
        names = " ".join([*self._ranks, *self._suits, *self._singles, *self._groups])
        self._words = {*_WORD.findall(names), *_FILLER, "to", "or", "and", ""}
        self.cards_in = lru_cache(maxsize=1024)(self._cards_in)
        """As `parse`, but with no cards where that would fail."""

    def _add(self, pack: dict[str, Any]) -> None:
        ranks = pack.get("ranks", [])
        self._ranks |= {_key(name): index for index, names in enumerate(ranks) for name in names}
        for names in pack.get("suits", []):
            first = len(self.cards) + 1
            self.cards += [f"{rank[0]} of {names[0]}" for rank in ranks]
            self._suits |= {_key(name): [range(first, first + len(ranks))] for name in names}
            self._symbols |= {name: names[0] for name in names if _SYMBOL.match(name)}
        for colour, suits in pack.get("colours", {}).items():
            self._suits[_key(colour)] = [self._suits[_key(suit)][0] for suit in suits]
        for names in pack.get("cards", []):
            self.cards.append(names[0])
            self._singles |= {_key(name): len(self.cards) for name in names}
        self._groups |= {_key(name): cards for name, cards in pack.get("groups", {}).items()}

    def parse(self, label: str) -> Spans:
        """Returns the cards that a label names, such as `2-10`, `Hearts` or `The Tower`."""
        if not (spans := self.cards_in(label)):
            known = [*self.cards, *(card.partition(" of ")[2] for card in self.cards)]
            near = get_close_matches(label.title()[:60], known, 1, 0.7)
            forms = "a rank, a suit or a card" if self._ranks else "a card's name or number"
            hint = f"Did you mean {near[0]}?" if near else f"Write {forms}: {self.cards[-1]}."
            raise RangeError(f"'{label}' names no card of this deck", hint)
        return spans

    def _cards_in(self, label: str) -> Spans:
        label = label.lower().replace("\ufe0f", "")
        # Every table that is not rolled is tried as cards, and most fail at their first word.
        # A known word may have a plural's `s` and a suit's letter after it.
        for word in _WORD.finditer(label):
            if self._words.isdisjoint((word[0], word[0][:-1], word[0][:-2])):
                return ()
        parts = [self._cards(part) for part in _LISTED.split(label)]
        return merge((card, card) for part in parts for card in part) if all(parts) else ()

    def label(self, spans: Spans, *preferred: str) -> str:
        """Names exactly these cards, using the first of `preferred` that does so."""
        fitting = (name for name in preferred if self.cards_in(name) == spans)
        return next(fitting, "") or ", ".join(self.describe(spans))

    def describe(self, spans: Spans) -> list[str]:
        """Names these cards briefly: whole suits and ranks first, and then single cards."""
        left = {card for low, high in spans for card in range(low, high + 1)}
        left &= set(range(1, len(self.cards) + 1))
        pairs = [name.split(" of ") for name in self.cards if self._is_suited(name)]
        names = []
        for name in dict.fromkeys([*(suit for _, suit in pairs), *(rank for rank, _ in pairs)]):
            if (cards := set(self._cards(name.lower()))) <= left:
                left -= cards
                names.append(name)
        return names + [self.cards[card - 1] for card in sorted(left)]

    def without_symbols(self, label: str) -> str:
        """Spells out suits, as in `Q of Spades` for `Q♠`, since few fonts have their symbols."""
        for symbol, suit in self._symbols.items():
            label = re.sub(rf"(?<=\w)\s*(?:of )?{symbol}", f" of {suit}", label).replace(
                symbol, suit
            )
        return label.replace("\ufe0f", "")

    def _is_suited(self, name: str) -> bool:
        return _key(name) not in self._singles

    def _cards(self, text: str) -> list[int]:
        text = _SYMBOL.sub(r" \g<0> ", text).strip()
        if group := self._groups.get(_key(text)):
            return [card for low, high in self.parse(group) for card in range(low, high + 1)]
        ends = [self._singles.get(_key(end), 0) for end in _BETWEEN.split(text)]
        if all(ends) and len(ends) < 3:
            return list(range(ends[0], ends[-1] + 1))
        if not (words := _key(text).split()):
            return []
        every_suit = list(dict.fromkeys(suit for each in self._suits.values() for suit in each))
        readings: list[tuple[str, list[range] | None]] = [(text, every_suit)]
        for at in (-1, 0):
            ranks = " ".join(words[:-1] if at else words[1:])
            readings.append((ranks, self._suits.get(words[at])))
        readings.append((text[:-1], self._suits.get(text[-1:])))  # QS
        for ranks, suits in readings:
            if suits and (found := self._rank_range(ranks)):
                return [suit[rank] for suit in suits for rank in found]
        return []

    def _rank_range(self, text: str) -> list[int]:
        """Reads a range of ranks. Empty text means every rank, and the ace is low or high."""
        count = max(self._ranks.values(), default=-1) + 1
        if not text:
            return list(range(count))
        ends = [self._ranks.get(_key(end), -1) for end in _BETWEEN.split(text)]
        if min(ends) < 0 or len(ends) > 2:
            return []
        if ends[0] > ends[-1] == 0:
            return [*range(ends[0], count), 0]
        return list(range(ends[0], ends[-1] + 1))


@cache
def deck_named(name: str) -> Deck:
    return Deck([_data()["packs"][pack] for pack in _data()["decks"][name]])


def deck_names() -> Iterable[str]:
    return list(_data()["decks"])


def _key(name: str) -> str:
    """Normalises a card's name by dropping `the`, `of` and the `s` of a plural."""
    words = (word for word in name.lower().split() if word not in _FILLER)
    return " ".join(_PLURAL.sub("", word) for word in words)


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("decks.toml").read_text("utf-8"))
