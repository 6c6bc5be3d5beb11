"""The names of playing cards, in the project's language."""

import re
from collections.abc import Mapping

from wardenpress.dice.decks import deck_named, deck_names

_WORDS = re.compile(r"(?i)(?:wheel of )?[a-z]+(?: (?!(?:of|or|and|to)\b)[a-z]+)*")
_RANK_OF_SUIT = re.compile(r"(?i)(?<![\w-])(?!wheel)(\w[\w-]*) of (\w+)")


def card_label(label: str, strings: Mapping[str, str]) -> str:
    """Translates the cards in a label, such as `Queen of Spades` or `Red 7`."""

    def words(match: re.Match[str]) -> str:
        key = "card." + match[0].lower().replace(" ", "_")
        for each in (key, key.replace(".", ".the_"), f"{key}s", key.removesuffix("s")):
            # An untranslated name stays as its author spelt it.
            if (name := strings.get(each)) and each != "card.of":
                return match[0] if each == "card." + name.lower().replace(" ", "_") else name
        return re.sub(r"\S+", words, match[0]) if " " in match[0] else match[0]

    pieces = _RANK_OF_SUIT.split(label)
    names = [_WORDS.sub(words, piece) for piece in pieces]
    return names[0] + "".join(
        strings["card.of"].replace("{rank}", rank).replace("{suit}", suit) + after
        for rank, suit, after in zip(names[1::3], names[2::3], names[3::3], strict=True)
    )


def translated_cards(strings: Mapping[str, str]) -> dict[str, str]:
    """The name of each card whose English name the project has changed, by that name."""
    cards = (card for deck in deck_names() for card in deck_named(deck).cards)
    return {card: name for card in cards if (name := card_label(card, strings)) != card}
