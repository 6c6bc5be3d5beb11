"""Boxes to tick for each creature of a result. scripts/browser-print/tallies.js does the same."""

from markupsafe import Markup, escape

from wardenpress.dice import SeededRandom, parse_dice
from wardenpress.model.entries.entry import Entry
from wardenpress.model.entries.values import amount_in
from wardenpress.press.renderer import PrintRenderer
from wardenpress.roll import Result
from wardenpress.roll.entries import counted_entries

_MOST_CREATURES, _MOST_EACH, _MOST_BOXES = 24, 30, 90


def tallies_of(result: Result, renderer: PrintRenderer, seed: str) -> Markup:
    """Each creature's short form and boxes. Their dice change no other result of the seed."""
    random = SeededRandom(f"{seed} {result.text}")
    return Markup().join(
        renderer.in_short(entry, is_named=result.text != entry.name) + tally(entry, count, random)
        for entry, count in counted_entries(result, renderer.library)
    )


def tally(entry: Entry, count: int = 1, random: SeededRandom | None = None) -> Markup:
    """Without `random`, dice are left for the reader to roll."""
    amount = amount_in(entry.tracked.text) if entry.tracked else None
    if not (entry.tracked and amount and 0 < count <= _MOST_CREATURES):
        return Markup()
    if amount.lstrip("-").isdecimal():
        starts = [int(amount)] * count
    else:
        dice = parse_dice(amount)
        starts = [max(1, random.throw(dice).total) for _ in range(count)] if random else []
    if min(starts, default=1) < 1:
        return Markup()
    if starts and max(starts) <= _MOST_EACH and sum(starts) <= _MOST_BOXES:
        boxes = ["<i></i>" * start for start in starts]
    else:
        written = list(map(str, starts)) or [amount]
        boxes = [f'<i class="written">{escape(start)}</i>' for start in written]
    each = Markup(" ".join(f'<span class="tally-boxes">{own}</span>' for own in boxes))
    return Markup('<span class="tally">{} {}</span>').format(entry.tracked.label, each)
