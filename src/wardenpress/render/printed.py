"""Dice and references on paper, the same in a PDF and in what the browser prints."""

from html import escape

from wardenpress.dice import Dice
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.render.rolls import reference_details


def printed_dice(dice: Dice) -> str:
    return f'<b class="dice">{escape(dice.text)}</b>'


def printed_reference(target: Target, library: Library) -> str:
    how = reference_details(target, library)
    name = f"{target.title}: {how}" if how else target.title
    return f'<span class="reference">{escape(name)}</span>'
