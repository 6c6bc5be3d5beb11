"""A table with `roll: flower`: its dice, its moves and its edges."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.dice import Dice, Spans, format_spans, odds_of, parse_dice
from wardenpress.dice.ranges import intersect, invert, merge
from wardenpress.model.flower import CENTRE, HEXES, STAY, STEPS, Edge, Flower, Move
from wardenpress.model.table import Table
from wardenpress.read.table.keys import TableKeys
from wardenpress.read.table.rows import read_range
from wardenpress.read.table.variants import read_dice
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Text

_USUAL_DICE = "2d6"
_USUAL_MOVES = {
    "N": (12, 12),
    "NE": (2, 3),
    "SE": (4, 5),
    "S": (6, 7),
    "SW": (8, 9),
    "NW": (10, 11),
}
_USUAL_EDGES = {
    (19, "N"): 19,
    (19, "NE"): 19,
    (19, "NW"): 19,
    (1, "S"): 1,
    (1, "SW"): 2,
    (1, "SE"): 3,
}
_WORDS = {"north": "n", "up": "n", "south": "s", "down": "s", "east": "e", "right": "e"}
_WORDS |= {"west": "w", "left": "w"}
_NOT_FOR_FLOWERS = ("modifier", "clamp", "zero_based", "unique", "streak", "variants")
_DIRECTION_HINT = f"A move is one of {', '.join(STEPS)} or {STAY}."


def read_flower(keys: TableKeys, table: Table) -> Table:
    """The table's rows are numbered by hex, and its dice become those that move the marker."""
    reader, nodes = keys.reader, keys.nodes
    known = len(reader.problems)
    for key in (*_NOT_FOR_FLOWERS, *["read"] * (table.read == "each")):
        if key in nodes:
            message = f"'{key}' does not go with a flower, which makes one move for each roll"
            reader.report(Code.BAD_VALUE, nodes[key], message, "Remove this key.")
    dice = parse_dice(_USUAL_DICE)
    if keys.move_dice and (own := read_dice(reader, keys.move_dice, False)):
        if own.deck:
            reader.report(Code.BAD_DICE, keys.move_dice, "cards cannot move a flower's marker")
        dice = dice if own.deck else own
    flower = Flower(keys.start or CENTRE, _moves(keys, dice), tuple(_edges(keys)))
    if len(reader.problems) == known:
        _check_reach(keys, flower)
    return replace(table, kind="ranged", dice=dice, flower=flower, modifier=(0, 0), clamp=False)


def _moves(keys: TableKeys, dice: Dice) -> tuple[Move, ...]:
    """With the usual dice, a total that `moves` leaves out makes its usual move."""
    reader, totals = keys.reader, odds_of(dice).spans
    moves: dict[str, Spans] = dict.fromkeys((*STEPS, STAY), ())
    given: Spans = ()
    for key, value in keys.moves:
        # Both `2-3: NE` and `NE: 2-3` are read.
        way, typed = (key, value) if _direction(key.value) else (value, key)
        spans = read_range(reader, Text(reader.text(typed), key.line), 0, False)
        if spans and not intersect(spans, totals):
            message = f"{format_spans(spans)} can never come up on {dice.text}"
            reader.report(Code.UNREACHABLE, key, message, "For other dice, add move_dice: d8")
        elif twice := intersect(spans, given):
            message = f"{format_spans(twice)} is claimed by two moves"
            reader.report(Code.OVERLAP, key, message, "Give one of them another range.")
        elif direction := _read_direction(reader, way):
            moves[direction] = merge((*moves[direction], *intersect(spans, totals)))
        given = merge((*given, *spans))
    missing = intersect(totals, invert(given))
    if dice.terms == parse_dice(_USUAL_DICE).terms and not dice.constant:
        for direction, span in _USUAL_MOVES.items():
            moves[direction] = merge((*moves[direction], *intersect([span], missing)))
    elif missing:
        message = f"no move for {format_spans(missing[:12])} on {dice.text}"
        at = keys.nodes.get("moves") or keys.nodes["move_dice"]
        reader.report(Code.GAP, at, message, "Give each total one: moves: {1: N, 2-3: NE}")
    return tuple(Move(direction, spans) for direction, spans in moves.items() if spans)


def _edges(keys: TableKeys) -> Iterator[Edge]:
    reader, edges = keys.reader, dict(_USUAL_EDGES)
    for key, sides in keys.edges:
        at = reader.number(key, CENTRE, HEXES[0], HEXES[-1])
        for side, to in reader.pairs(sides):
            if (direction := _read_direction(reader, side)) in STEPS:
                stays = _direction(reader.text(to)) == STAY
                edges[at, direction] = at if stays else reader.number(to, at, HEXES[0], HEXES[-1])
            elif direction:
                reader.report(Code.BAD_VALUE, side, f"'{STAY}' is not a side of a hex")
    return (Edge(*side, to) for side, to in edges.items())


def _direction(typed: str) -> str:
    """Reads `NE`, `north-east` and `up right` alike."""
    short = re.sub("|".join(_WORDS), lambda word: _WORDS[word[0]], typed.lower())
    short = re.sub(r"[\s-]", "", short).upper()
    return short if short in STEPS else STAY if short in ("STAY", "STAYS") else ""


def _read_direction(reader: FieldReader, node: Node) -> str:
    if not (direction := _direction(typed := reader.text(node))):
        reader.report(Code.BAD_VALUE, node, f"'{typed[:40]}' is not a move", _DIRECTION_HINT)
    return direction


def _check_reach(keys: TableKeys, flower: Flower) -> None:
    node = keys.nodes.get("edges") or keys.nodes.get("moves") or keys.nodes["roll"]
    hint = "Add a move in another direction, or open an edge."
    if lost := {*HEXES} - flower.reached_from(flower.start) - {flower.start}:
        message = f"from hex {flower.start}, no roll ever reaches {_listed(lost)}"
        keys.reader.report(Code.UNREACHABLE, node, message, hint)
    elif traps := {at for at in HEXES if flower.start not in flower.reached_from(at)}:
        message = f"from {_listed(traps)}, the marker never comes back to hex {flower.start}"
        keys.reader.warn(Code.UNREACHABLE, node, message, hint)


def _listed(hexes: set[int]) -> str:
    numbers = format_spans(merge((at, at) for at in hexes), "–")
    return f"hex {numbers}" if len(hexes) == 1 else f"hexes {numbers}"
