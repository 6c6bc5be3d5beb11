"""Says which block did not fit, and what would."""

from collections.abc import Iterator, Sequence

from wardenpress.codes import Code
from wardenpress.model.printing.screen import Screen
from wardenpress.model.problem import Problem
from wardenpress.press.screen.fitting import Fitter, Room
from wardenpress.press.screen.shapes import Piece


def overflows(
    screen: Screen, paper: str, fitter: Fitter, groups: Sequence[range], rooms: Sequence[Room]
) -> Iterator[Problem]:
    """`groups` holds the blocks of each of the screen's panels."""
    floor, had = fitter.floor, screen.spread_over or 1
    filled = [
        fitter.fill(fitter.cut(fitter.shaper.pieces(group), room, floor), room, floor)
        for group, room in zip(groups, rooms, strict=True)
    ]
    needed = sum(map(len, filled))

    def problem(piece: Piece, message: str, hint: str) -> Problem:
        block = screen.blocks[piece.block]
        where = f"of {paper} paper at {floor:g} pt"
        message = f"'{block.text}' {message.format(where=where)}"
        return Problem(Code.OVERFLOW, message, screen.file, block.line, hint)

    for number, (room, panels) in enumerate(zip(rooms, filled, strict=True), 1):
        every = (piece for panel in panels for piece in panel)
        if hopeless := next((p for p in every if not fitter.fits([p], room, floor)), None):
            message = "has a row or paragraph too large for any number of panels {where}"
            yield problem(hopeless, message, "Shorten it, drop some columns, or use larger paper.")
        elif len(panels) > had:
            left_out = panels[had][0]
            place = f"panel {number}" if not screen.spread_over else f"{had} panel{'s' * (had > 1)}"
            message = f"does not fit on {place} {{where}}; {needed} panels would do"
            yield problem(left_out, message, _hint(screen, left_out, needed))


def _hint(screen: Screen, left_out: Piece, needed: int) -> str:
    share = f"There is room for {left_out.parts.start} of its rows or paragraphs. "
    if screen.spread_over:
        advice = f"Ask for {needed} panels"
    elif left_out.is_continued:
        advice = "A block runs on to further panels only if panels: is a number. Do that"
    else:
        advice = "Move it and the blocks after it to a new panel"
    return f"{share * bool(left_out.parts.start)}{advice}, use larger paper, or allow smaller type."
