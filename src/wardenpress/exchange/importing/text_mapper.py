"""Text Mapper's maps, as the text of a NAME.map.yaml."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from string import ascii_uppercase

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.model.hexmap.grid import Hex
from wardenpress.model.hexmap.symbols import icons, terrain_styles, terrains_by_colour

_NUMBER = r"(-?[0-9]{2})\.?(-?[0-9]{2})(?:\.?([0-9]{2}))?"
_LABEL = r'\s*(?:"(?P<label>[^"]*)".*)?'
_HEX = re.compile(rf'{_NUMBER}(?:\s+(?P<words>[^"]*))?{_LABEL}')
_LINE = re.compile(rf'(?P<stops>{_NUMBER}(?:-{_NUMBER})+)\s+(?P<kind>[^\s"]+)[^"]*{_LABEL}')
_STOP = re.compile(rf"{_NUMBER}(?:-|$)")
_LINE_KINDS = {"road": "roads", "trail": "roads", "path": "roads", "river": "rivers"}
_MOST_NAMED = 12


@dataclass
class _Map:
    words: dict[Hex, list[str]] = field(default_factory=lambda: defaultdict(list))
    labels: dict[Hex, str] = field(default_factory=dict)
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
    # Moving by an odd number of columns would change which hexes touch.
    across = max(0, 1 - min(at.column for at in read.words))
    across, down = across + across % 2, max(0, 1 - min(at.row for at in read.words))
    if across or down:
        message = (
            f"hex numbers start at 0101, so all have moved by {across} columns and {down} rows"
        )
        warnings.warn(Code.GUESSED, message)
    columns = max(at.column for at in read.words) + across
    rows = max(at.row for at in read.words) + down
    if max(columns, rows) > limits.MAP_SIDE:
        raise CannotImport(
            Code.TOO_LARGE, f"a map may have {limits.MAP_SIDE} columns and rows at most"
        )

    def moved(at: Hex) -> Hex:
        """A line that leaves the map ends just beyond its edge."""
        column, row = at.column + across, at.row + down
        return Hex(*(min(max(n, 0), most + 1, 99) for n, most in ((column, columns), (row, rows))))

    terrains = {moved(at): _terrain(read, at) for at in read.words}
    letters = _letters(list(dict.fromkeys(terrains.values())))
    lines = [f"title: {_quoted(title)}", "grid: |"]
    for row in range(1, rows + 1):
        names = (terrains.get(Hex(column, row), "") for column in range(1, columns + 1))
        lines.append("  " + " ".join(letters.get(name, ".") for name in names))
    lines += ["legend:", *(f"  {letter}: {name}" for name, letter in letters.items())]
    for kind, paths in read.paths.items():
        kept = [stops for path in paths if len(set(stops := list(map(moved, path)))) > 1]
        lines += [f"{kind}:", *(f"  - {'-'.join(map(str, path))}" for path in kept)] if kept else []
    if places := [f'  "{moved(at)}": {p}' for at in sorted(read.words) if (p := _place(read, at))]:
        lines += ["places:", *places]
    for kind, things in read.left_out.items():
        more = f" and {len(things) - _MOST_NAMED} more" * (len(things) > _MOST_NAMED)
        message = f"{kind}: {', '.join(list(things)[:_MOST_NAMED])}{more}"
        warnings.warn(Code.NOT_IMPORTED, message, min(things.values()))
    return "\n".join(lines) + "\n"


def _read(text: str) -> _Map:
    read = _Map()
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if path := _LINE.fullmatch(line):
            stops = _STOP.findall(path["stops"])
            if path["kind"] not in _LINE_KINDS or any(int(level or 0) for *_, level in stops):
                read.leave_out("these kinds of line are left out", path["kind"], number)
                continue
            read.paths[_LINE_KINDS[path["kind"]]].append([Hex(int(c), int(r)) for c, r, _ in stops])
            if path["label"]:
                read.leave_out("the names of lines are left out", path["label"], number)
        elif (found := _HEX.fullmatch(line)) and int(found[3] or 0):
            read.leave_out("other levels than the first are left out", found[3], number)
        elif found:
            at = Hex(int(found[1]), int(found[2]))
            read.words[at] += (found["words"] or "").lower().split()
            read.lines.setdefault(at, number)
            labels = (read.labels.get(at), found["label"])
            read.labels[at] = ", ".join(filter(None, labels))
        elif line and not line.startswith("#"):
            read.leave_out(
                "lines that only style the drawing are left out", line.split()[0], number
            )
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


def _place(read: _Map, at: Hex) -> str:
    named = list(dict.fromkeys(icons()[word].name for word in read.words[at] if word in icons()))
    for name in named[:-1]:
        read.leave_out(
            "a hex has one icon, so these are left out", f"{name} in {at}", read.lines[at]
        )
    keys = [f"name: {_quoted(read.labels[at])}"] * bool(read.labels[at])
    keys += [f"icon: {name}" for name in named[-1:]]
    return f"{{{', '.join(keys)}}}" if keys else ""


def _letters(names: list[str]) -> dict[str, str]:
    """For each terrain, the first of its letters that is still free."""
    letters: dict[str, str] = {}
    for name in names:
        free = (each for each in name.upper() + ascii_uppercase if each not in letters.values())
        letters[name] = next(free)
    return letters


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
