"""From the text between double brackets to a node."""

from wardenpress.dice import DiceError, looks_like_dice, parse_dice
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.rolls.nodes import DiceRoll, Node, TableMention, TableRoll, Unreadable


def resolve_roll(text: str, folder: str, catalog: Catalog) -> Node:
    """Tables are looked up in `folder` first."""
    if looks_like_dice(text):
        try:
            return DiceRoll(parse_dice(text))
        except DiceError as error:
            return Unreadable(text, error.code, str(error))
    if target := catalog.target(text, folder):
        return TableRoll(target) if target.rollable else TableMention(target)
    return Unreadable(text)
