"""Nodes as plain data for the browser. templates/scripts/core/table.js has the types."""

from typing import Any

from wardenpress.dice import Dice, Term
from wardenpress.dice.decks import deck_named
from wardenpress.markup.cells import Roll, pieces
from wardenpress.markup.rolls import split_own_words
from wardenpress.model.project.catalog import Catalog, Target
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.rows import ResolvedCell

Data = dict[str, Any]


def dice_data(dice: Dice) -> Data:
    """A plain term is cut short, and a deck comes with the names of its cards."""
    terms = [
        term[: Term._fields.index("explodes")] if term.is_plain else term for term in dice.terms
    ]
    cards = {"cards": deck_named(dice.deck).cards} if dice.deck else {}
    return {"text": dice.text, "terms": terms, "constant": dice.constant, **cards}


def cell_data(cell: ResolvedCell, typed: str, catalog: Catalog) -> str | list[str | Data]:
    """Each roll keeps the text that it was typed as, since a result is named by that."""
    if all(isinstance(piece, str) for piece in cell):
        return "".join(map(str, cell))
    texts = (split_own_words(each.text)[0] for each in pieces(typed) if isinstance(each, Roll))
    return [
        p if isinstance(p, str) else node_data(p, catalog) | {"text": next(texts)} for p in cell
    ]


def node_data(node: nodes.Node, catalog: Catalog) -> Data:
    """Keys that are empty or false are left out."""
    return {key: value for key, value in _fields(node, catalog).items() if value}


def _fields(node: nodes.Node, catalog: Catalog) -> Data:
    def data(inner: nodes.Node | None) -> Data | None:
        return node_data(inner, catalog) if inner else None

    match node:
        case nodes.Number(value):
            return {"kind": "text", "words": str(value)}
        case nodes.DiceRoll(dice):
            return {"kind": "dice", "dice": dice_data(dice)}
        case nodes.Recall(name, column):
            return {"kind": "recall", "name": name, "column": column}
        case nodes.Arithmetic(operator, left, right):
            return {"kind": "sum", "operator": operator, "left": data(left), "right": data(right)}
        case nodes.TableRoll(target, modifier):
            return {"kind": "table", **request_data(target, catalog), "modifier": data(modifier)}
        case nodes.RowName(text):
            return {"kind": "text", "words": text}
        case nodes.RowAt(target, key):
            return {"kind": "table", **request_data(target, catalog), "key": data(key)}
        case nodes.Again():
            return {"kind": "again"}
        case nodes.Repeat(times, roll, different):
            return {
                "kind": "list",
                "times": data(times),
                "roll": data(roll),
                "different": different,
            }
        case nodes.OneOf(words):
            return {"kind": "one-of", "options": words}
        case nodes.Remember(roll, name):
            return {
                "kind": "as",
                "roll": data(roll),
                "name": name,
                "chooses": bool(catalog.options_of(name)),
            }
        case nodes.Capital(roll):
            return {"kind": "capital", "roll": data(roll)}
        case nodes.Article(roll, is_capital):
            return {"kind": "article", "roll": data(roll), "capital": is_capital}
        case nodes.Plural(one, many):
            return {"kind": "plural", "forms": (one, many)}
        case nodes.TableMention(target):
            return {"kind": "text", "words": target.title}
        case nodes.Unreadable():
            return {"kind": "text", "words": node.as_typed}


def request_data(target: Target, catalog: Catalog) -> Data:
    return {
        "table": target.id,
        "home": catalog.home(target.id).url,
        "column": target.column,
        "variant": target.variant,
    }
