"""A flower, and its usual moves worked out apart from the product's geometry."""

SKY = "title: Sky\nroll: flower\nstart: 5\nrows:\n" + "".join(
    f"  - Sky {n}\n" for n in range(1, 20)
)
_LINES = {
    "N": [(4, 9, 14), (2, 7, 12, 17), (1, 5, 10, 15, 19), (3, 8, 13, 18), (6, 11, 16)],
    "NE": [(14, 17, 19), (9, 12, 15, 18), (4, 7, 10, 13, 16), (2, 5, 8, 11), (1, 3, 6)],
    "NW": [(16, 18, 19), (11, 13, 15, 17), (6, 8, 10, 12, 14), (3, 5, 7, 9), (1, 2, 4)],
}
_EXCEPTIONS = {(19, "N"): 19, (19, "NE"): 19, (19, "NW"): 19}
_EXCEPTIONS |= {(1, "S"): 1, (1, "SW"): 2, (1, "SE"): 3}
_MOVES = dict(enumerate(["NE", "NE", "SE", "SE", "S", "S", "SW", "SW", "NW", "NW", "N"], 2))
THROWS = [a + b for a in range(1, 7) for b in range(1, 7)]


def after(at, total):
    way = _MOVES[total]
    back = {"S": "N", "SW": "NE", "SE": "NW"}.get(way)
    line = next(each for each in _LINES[back or way] if at in each)
    return _EXCEPTIONS.get((at, way)) or line[(line.index(at) + (-1 if back else 1)) % len(line)]
