"""Says which block did not fit, and what would."""

from collections.abc import Iterator, Sequence

from wardenpress.codes import Code
from wardenpress.model.print.screen import Screen
from wardenpress.model.problem import Problem
from wardenpress.model.wording import counted
from wardenpress.press.screen.fitting import Fitter, PanelSpace
from wardenpress.press.screen.heights import Piece


def overflows(
    screen: Screen, paper: str, fitter: Fitter, groups: Sequence[range], rooms: Sequence[PanelSpace]
) -> Iterator[Problem]:
    """`groups` holds the blocks of each of the screen's panels."""
    min_size, had = fitter.min_size, screen.spread_over or 1
    for_pictures = bool(screen.spread_over and screen.panels[0].pictures)
    filled = [
        fitter.fill(fitter.cut(fitter.estimator.pieces(group), room, min_size), room, min_size)
        for group, room in zip(groups, rooms, strict=True)
    ]
    needed = sum(map(len, filled)) + for_pictures

    def problem(piece: Piece, message: str, hint: str) -> Problem:
        block = screen.blocks[piece.block]
        where = f"of {paper} paper at {min_size:g} pt"
        message = f"'{block.text.removeprefix('/')}' {message.format(where=where)}"
        return Problem(Code.OVERFLOW, message, screen.file, block.line, hint)

    for number, (room, panels) in enumerate(zip(rooms, filled, strict=True), 1):
        every = (piece for panel in panels for piece in panel)
        if too_large := next((p for p in every if not fitter.fits([p], room, min_size)), None):
            message = "has a row or paragraph too large for any number of panels {where}"
            yield problem(too_large, message, "Shorten it, drop some columns, or use larger paper.")
        elif screen.choice and len(panels) > 1:
            title = screen.panels[number - 1].title.replace("{", "{{").replace("}", "}}")
            hint = "Move a block to the screen, use larger paper, or allow smaller type."
            yield problem(panels[1][0], f"does not fit on the {title} insert {{where}}", hint)
        elif len(panels) > had - for_pictures:
            left_out = panels[had - for_pictures][0]
            place = f"panel {number}" if not screen.spread_over else counted(had, "panel")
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
