"""Each export is read back the way its tool reads it, by a few lines written for the purpose."""

import itertools
import json
import re
from collections import Counter
from fractions import Fraction

import icepool

RUNS = itertools.count()


def distribution(formula):
    def dice(match):
        pool = f"d({match[2]}).pool({match[1]})"
        keep = {"h": "highest", "l": "lowest"}.get(match[3])
        return f"{pool}.{keep}({match[4]}).sum()" if keep else f"{pool}.sum()"

    die = eval(re.sub(r"(\d+)d(\d+)(?:k([hl])(\d+))?", dice, formula), {"d": icepool.d})
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


def chances(formula, rows):
    found = Counter()
    for total, chance in distribution(formula).items():
        (text,) = [text for low, high, text in rows if low <= total <= high]
        found[text] += chance
    return found


def foundry(folder):
    tables = {}
    for path in folder.glob("*.json"):
        table = json.loads(path.read_text("utf-8"))
        rows = [(*r["range"], r["name"] or r["description"]) for r in table["results"]]
        tables[path.stem] = chances(table["formula"], rows)
    return tables


def roll20(folder):
    escapes = {"<%%91%%>": "[", "<%%93%%>": "]", "<%%-%%>": "--", "[TABLEEXPORT:ESCAPE]": " --"}
    tables = {}
    for line in (folder / "tables.txt").read_text("utf-8").splitlines():
        command, name, *rest = re.split(r"\s+--", line)
        if command == "!import-table":
            tables[name] = Counter()
            continue
        text, weight, _ = rest
        text = re.sub("|".join(map(re.escape, escapes)), lambda match: escapes[match[0]], text)
        tables[name][text] += int(weight) or 1
    return {
        n: {t: Fraction(w, rows.total()) for t, w in rows.items()} for n, rows in tables.items()
    }


def obsidian(folder):
    """By the stricter plug-in: only plain dice head a table, and rolls stay within their note."""
    tables = {}
    for path in folder.glob("*.md"):
        note = path.read_text("utf-8")
        for block, name in re.findall(r"(?m)^(\| dice: (?:.+\n)+)\n\^([a-z0-9-]+)$", note):
            header, _, *lines = (line[2:-2].split(" | ") for line in block[:-1].split("\n"))
            ends = [re.fullmatch(r"(\d+)(?:-(\d+))?", label) for label, _ in lines]
            rows = [(int(m[1]), int(m[2] or m[1]), r[1]) for m, r in zip(ends, lines, strict=True)]
            dice = re.fullmatch(r"dice: (\d+d\d+(?:[-+]\d+)?)", header[0])[1]
            assert set(re.findall(r"`dice: \[\[([^^]+)", block)) <= {path.stem}
            tables[f"{path.stem}^{name}".removesuffix("^table")] = chances(dice, rows)
    return tables


def export(folder, tool, *arguments):
    output = folder.root / f"out-{next(RUNS)}"
    result = folder.run("export", "--to", tool, "-o", output, *arguments)
    assert result.exit_code == 0, result.output
    return output, result.output
