"""Rewrites the manual's tables of keys and of limits from their declarations.

Run it after changing a `Keys` class or limits.py: `.venv/bin/python scripts/update_docs.py`.
A page asks for a table with `<!-- generated: TableKeys -->` or `<!-- generated: limits -->`,
followed by `<!-- end -->`. Whatever stands between the two is replaced.
"""

import ast
import inspect
import pkgutil
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from wardenpress import kinds, limits, read
from wardenpress.read.yaml.keys import Keys

DOCS = Path(__file__).resolve().parents[1] / "docs"
REGION = re.compile(r"(?s)<!-- generated: (\w+) -->\n.*?<!-- end -->")


@cache
def key_classes() -> dict[str, type[Keys]]:
    return {
        name: value
        for package in (read, kinds)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for name, value in inspect.getmembers(import_module(module.name), inspect.isclass)
        if issubclass(value, Keys)
    }


def key_rows(keys: type[Keys]) -> Iterator[tuple[str, str]]:
    for name, key in keys.declared.items():
        yield f"`{name}` (required)" if key.required else f"`{name}`", key.description


def limit_rows() -> Iterator[tuple[str, str]]:
    """Python discards the docstring of a constant, so the source is read for it."""
    for statement, following in pairwise([*ast.parse(inspect.getsource(limits)).body, None]):
        match statement, following:
            case ast.Assign([ast.Name(name)]), ast.Expr(ast.Constant(str(counted))):
                yield " ".join(counted.split()).removesuffix("."), f"{getattr(limits, name):,}"
            case ast.Assign([ast.Name(name)]), _:
                raise ValueError(f"limits.{name} needs a docstring that says what it counts")


def table(header: tuple[str, str], rows: Iterable[tuple[str, str]]) -> str:
    lines = ([cell.replace("|", r"\|") for cell in row] for row in [header, ("---", "---"), *rows])
    return "".join(f"| {left} | {right} |\n" for left, right in lines)


def updated(page: str) -> str:
    def region(found: re.Match[str]) -> str:
        if found[1] == "limits":
            text = table(("What is counted", "At most"), limit_rows())
        else:
            text = table(("Key", "Meaning"), key_rows(key_classes()[found[1]]))
        return f"<!-- generated: {found[1]} -->\n\n{text}\n<!-- end -->"

    return REGION.sub(region, page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(updated(path.read_text("utf-8")), "utf-8", newline="\n")
