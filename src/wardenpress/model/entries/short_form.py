"""An entry in one line, from a pattern such as `{HP} HP, {Attack}`."""

import re
from collections.abc import Collection, Iterable

from wardenpress.model.entries.entry import UNLABELLED, Entry

_PLACE = re.compile(r"\{([^{}]+)\}")
_PHRASE = re.compile(r"([,;·|]\s*|\.\s+|^)((?:\{[^{}]*\}|\([^()]*\)|(?!\.\s)[^,;·|])*)")


def labels_in(pattern: str) -> list[str]:
    return [label.strip() for label in _PLACE.findall(pattern)]


def short_form(entry: Entry, pattern: str) -> str:
    """A phrase is left out if the entry has none of its fields, as in `{Armour} Armour`."""
    if not pattern:
        between = "; " if any("," in each.text for each in entry.fields) else ", "
        rest = [entry.text.text] if entry.text and entry.text.label == UNLABELLED else []
        return between.join([*(f"{each.label} {each.text}" for each in entry.fields), *rest])
    values = {"name": entry.name, "text": entry.text.text if entry.text else ""}
    values |= {each.label.casefold(): each.text for each in entry.fields}

    def value(label: str) -> str:
        return values.get(label.strip().casefold(), "")

    return _joined(
        (mark, _PLACE.sub(lambda place: value(place[1]), phrase).replace(" ()", "").strip())
        for mark, phrase in _PHRASE.findall(pattern)
        if not labels_in(phrase) or any(map(value, labels_in(phrase)))
    )


def without_labels(pattern: str, labels: Collection[str]) -> str:
    """The pattern without the phrases that name these fields, which are in lower case."""
    return _joined(
        (mark, phrase)
        for mark, phrase in _PHRASE.findall(pattern)
        if not any(label.casefold() in labels for label in labels_in(phrase))
    )


def _joined(phrases: Iterable[tuple[str, str]]) -> str:
    spaced = ((f" {mark}" if mark[:1] in "·|" else mark, text.strip()) for mark, text in phrases)
    return "".join(mark * bool(index) + text for index, (mark, text) in enumerate(spaced)).strip()
