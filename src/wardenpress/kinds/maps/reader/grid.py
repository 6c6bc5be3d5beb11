"""The `grid` of a map: a line of letters for each row."""

from collections import Counter

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import Terrain
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Text

NO_HEX = "."


def read_grid(reader: FieldReader, node: Node, legend: dict[str, Terrain]) -> dict[Hex, Terrain]:
    rows = _rows(reader, node, legend)
    widths = Counter(len(letters) for _, letters in rows)
    if max(len(rows), *widths, 0) > limits.MAP_SIDE:
        message = f"a map may have {limits.MAP_SIDE} columns and {limits.MAP_SIDE} rows at most"
        reader.report(Code.TOO_LARGE, node, message, "Make several maps.")
        return {}
    hexes, unknown = {}, set()
    known = {letter.casefold(): terrain for letter, terrain in legend.items()}
    # Letter case matters only where the legend uses it to tell two terrains apart.
    known = known if len(known) == len(legend) else {}
    for row, (line, letters) in enumerate(rows, 1):
        if len(letters) != (width := widths.most_common(1)[0][0]):
            message = f"this row has {len(letters)} hexes, where others have {width}"
            hint = f"Give each row as many. Write {NO_HEX} where there is no hex."
            reader.report(Code.CELL_COUNT, line, message, hint)
        for column, letter in enumerate(letters, 1):
            if terrain := legend.get(letter) or known.get(letter.casefold()):
                hexes[Hex(column, row)] = terrain
            elif letter != NO_HEX and letter not in unknown:
                unknown.add(letter)
                message = f"'{letter}', in hex {Hex(column, row)}, is not in the legend"
                hint = f"Use one of {', '.join(legend)}, or add it, as in {letter}: forest"
                reader.report(Code.UNKNOWN_NAME, line, message, hint)
    if not (hexes or unknown or reader.problems):
        reader.report(Code.BAD_VALUE, node, "there are no hexes here", "Write lines like: P P F F")
    return dict(sorted(hexes.items()))


def _rows(
    reader: FieldReader, node: Node, legend: dict[str, Terrain]
) -> list[tuple[Text, list[str]]]:
    if not isinstance(node, Text):
        lines = [Text(reader.text(each), each.line) for each in reader.items(node)]
    elif "|" in reader.lines[node.line - 1].partition("#")[0]:
        lines = [Text(each, n) for n, each in enumerate(node.value.split("\n"), node.line + 1)]
    else:
        hint = "Write grid: | and then an indented line for each row."
        reader.report(Code.BAD_VALUE, node, "without a |, YAML joins the rows into one", hint)
        return []
    are_single = all(len(letter) == 1 for letter in legend)
    rows = ((line, line.value.replace(",", " ").split()) for line in lines)
    return [(line, [*"".join(words)] if are_single else words) for line, words in rows if words]
