"""Text Mapper's maps, as the text of a NAME.map.yaml."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from string import ascii_uppercase

from yaml import Node

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings, some_of
from wardenpress.exchange.importing.to_yaml import mapping, scalar, sequence, yaml_text
from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.symbols import icons, terrain_styles, terrains_by_colour

_NUMBER = r"(-?[0-9]{2}|-?[0-9]{3,6}(?=\.))\.?(-?[0-9]{2}|(?<=\.)-?[0-9]{3,6})(?:\.?([0-9]{2}))?"
_HEX = re.compile(rf"{_NUMBER}(?P<words>\s.*)?")
_LINE = re.compile(rf"(?P<stops>{_NUMBER}(?:-{_NUMBER})+)\s+(?P<kind>\S+).*")
_STOP = re.compile(rf"{_NUMBER}(?:-|$)")
# A label may have a key before it, and a size and a rotation after it. A comment ends the line.
_LABEL_OR_COMMENT = re.compile(
    r'(?:\b[a-z]{1,20}=)?["“](?P<label>[^"“”]*)["”]\s*[0-9]*(?:\s*[a-z]+\([^()]*\))*|(?<!\S)#.*'
)
_is_style = re.compile(
    r"<|(?:include|text|glow|label|license|other|url|option)\s|\S+\s+(?:attributes|path|lib|xml)\s"
).match
_LINE_KINDS = {"road": "roads", "trail": "roads", "path": "roads", "river": "rivers"}


@dataclass
class _Map:
    words: dict[Hex, list[str]] = field(default_factory=lambda: defaultdict(list))
    labels: dict[Hex, list[str]] = field(default_factory=lambda: defaultdict(list))
    options: set[str] = field(default_factory=set)
    lines: dict[Hex, int] = field(default_factory=dict)
    paths: dict[str, list[list[Hex]]] = field(default_factory=lambda: defaultdict(list))
    left_out: dict[str, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))
    """For each kind of thing, each one with its first line."""

    def leave_out(self, kind: str, what: str, line: int) -> None:
        self.left_out[kind].setdefault(what[:60], line)


def map_yaml(text: str, title: str, warnings: FileWarnings) -> str:
    read = _read(text)
    if not read.words:
        hint = 'Text Mapper has a line for each hex, like: 0302 forest village "Eelmarket"'
        raise CannotImport(Code.NOT_IMPORTED, "there are no hexes in this file", hint)
    moved = _renumbering(read, warnings)
    terrains = {moved(at): _terrain(read, at) for at in read.words}
    columns, rows = map(max, zip(*terrains, strict=True))
    letters = _letters(list(dict.fromkeys(terrains.values())))
    grid = (
        " ".join(letters.get(terrains.get(Hex(c, r), ""), ".") for c in range(1, columns + 1))
        for r in range(1, rows + 1)
    )
    keys = {
        "title": scalar(title),
        "grid": scalar("\n".join(grid) + "\n", "|"),
        "legend": mapping((letter, name) for name, letter in letters.items()),
    }

    def stop(at: Hex) -> str:
        """A line that leaves the map ends just beyond its edge."""
        ends = zip(moved(at), (columns, rows), strict=True)
        return str(Hex(*(min(max(n, 0), most + 1, limits.MAP_SIDE) for n, most in ends)))

    for kind, paths in read.paths.items():
        if kept := ["-".join(stops) for p in paths if len(set(stops := [*map(stop, p)])) > 1]:
            keys[kind] = sequence(kept)
    named = ((at, _place(read, at)) for at in sorted(read.words, key=moved))
    if places := [(scalar(str(moved(at)), '"'), place) for at, place in named if place.value]:
        keys["places"] = mapping(places)
    for kind, things in read.left_out.items():
        warnings.warn(Code.NOT_IMPORTED, f"{kind}: {some_of(things)}", min(things.values()))
    return yaml_text(keys)


def _renumbering(read: _Map, warnings: FileWarnings) -> Callable[[Hex], Hex]:
    """Gives each hex a number from 0101 to 9999, such that it keeps its neighbours."""
    is_turned = "horizontal" in read.options
    hexes = [Hex(*at[::-1]) if is_turned else at for at in read.words]
    across, down = (
        1 - min(line) if min(line) < 1 or max(line) > limits.MAP_SIDE else 0
        for line in zip(*hexes, strict=True)
    )
    # Moving by an odd number of columns changes which of them sit lower.
    across += (across + ("swap-even-odd" in read.options)) % 2

    def moved(at: Hex) -> Hex:
        column, row = at[::-1] if is_turned else at
        return Hex(column + across, row + down)

    if max(moved(far := max(read.words, key=lambda at: max(moved(at))))) > limits.MAP_SIDE:
        message = f"a map may have {limits.MAP_SIDE} columns and rows at most"
        message += f", and hex {far.column:02}.{far.row:02} is beyond them"
        raise CannotImport(Code.TOO_LARGE, message, line=read.lines[far])
    if is_turned or across or down:
        at = max(read.words, key=lambda at: moved(at) != at)
        message = f"the hexes get new numbers, and keep their neighbours: {at} is now {moved(at)}"
        hint = "Hexes here have flat tops, so rows have become columns." if is_turned else ""
        warnings.warn(Code.GUESSED, message, hint=hint)
    return moved


def _read(text: str) -> _Map:
    read = _Map()
    for number, typed in enumerate(text.split("\n"), 1):
        # In Obsidian, a label may be "Note|Words".
        labels = [each.split("|")[-1] for each in _LABEL_OR_COMMENT.findall(typed) if each]
        line = _LABEL_OR_COMMENT.sub(" ", typed).strip()
        if path := _LINE.fullmatch(line):
            stops = _STOP.findall(path["stops"])
            if path["kind"] not in _LINE_KINDS or any(int(level or 0) for *_, level in stops):
                read.leave_out("these kinds of line are left out", path["kind"], number)
                continue
            read.paths[_LINE_KINDS[path["kind"]]].append([Hex(int(c), int(r)) for c, r, _ in stops])
            for label in labels:
                read.leave_out("the names of lines are left out", label, number)
        elif (found := _HEX.fullmatch(line)) and int(found[3] or 0):
            read.leave_out("other levels than the first are left out", found[3], number)
        elif found:
            at = Hex(int(found[1]), int(found[2]))
            read.words[at] += (found["words"] or "").lower().split()
            read.labels[at] += labels
            read.lines.setdefault(at, number)
        elif option := re.match(r"option\s+(horizontal|swap-even-odd)", line):
            read.options.add(option[1])
        elif _is_style(typed.lstrip()) and line:
            kind = "lines that only style the drawing are left out"
            read.leave_out(kind, line.split()[0], number)
        elif (line or labels) and not line.startswith("```"):
            kind = "lines that start with no hex number, such as 0102, are left out"
            read.leave_out(kind, typed.strip(), number)
    return read


def _terrain(read: _Map, at: Hex) -> str:
    """The last word that names a terrain, or else the terrain that the hex's colour suggests."""
    words, styles, colours = read.words[at], terrain_styles(), terrains_by_colour()
    named = [styles[word].symbol.name for word in words if word in styles]
    for word in words:
        if not (word in styles or word in colours or word in icons()):
            read.leave_out("these words have no symbol here", word, read.lines[at])
    for name in named[:-1]:
        if name != named[-1]:
            read.leave_out(
                "a hex has one terrain, so these are left out", f"{name} in {at}", read.lines[at]
            )
    guessed = [colours[word] for word in words if word in colours]
    return [next(iter(styles)), *guessed, *named][-1]


def _place(read: _Map, at: Hex) -> Node:
    named = list(dict.fromkeys(icons()[word].name for word in read.words[at] if word in icons()))
    for name in named[:-1]:
        read.leave_out(
            "a hex has one icon, so these are left out", f"{name} in {at}", read.lines[at]
        )
    keys = {"name": ", ".join(read.labels[at]), "icon": "".join(named[-1:])}
    return mapping(((key, value) for key, value in keys.items() if value), flow=True)


def _letters(names: list[str]) -> dict[str, str]:
    """For each terrain, the first of its letters that is still free."""
    letters: dict[str, str] = {}
    for name in names:
        free = (each for each in name.upper() + ascii_uppercase if each not in letters.values())
        letters[name] = next(free)
    return letters
