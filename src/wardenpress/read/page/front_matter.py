"""The settings at the top of a page, in YAML, TOML or JSON."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.read.yaml.fields import wikilink_in
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.parser import parse_yaml

_LEADING_COMMENTS = r"(?P<comments>(?:\s*+(?><!--.*?-->|%%.*?%%))*+)\s*+"
_FENCED = re.compile(
    rf"{_LEADING_COMMENTS}(?P<fence>---|\+\+\+|;;;|—)-*+(?P<language>[a-z]*+)[ \t]*\n"
    r"(?P<source>.*?)^(?:(?P=fence)-*|\.\.\.)[ \t]*$",
    re.DOTALL | re.MULTILINE,
)
_BRACED = re.compile(r'\s*+(?P<source>\{\s*+"[^\n]*\}|\{\s*+".*?^\})[ \t]*$', re.DOTALL | re.M)
# MkDocs needs no fences, and an author may forget the second.
_UNFENCED = re.compile(
    r"\s*+(?P<fence>(?:---|\+\+\+)[ \t]*\n\s*+)?"
    r"(?P<source>(?:[\w-]++[ \t]*[:=].*\n?|[ \t]++\S.*\n?|- .*\n?)++)"
)
_LINE = re.compile(
    r"""(?m)(?:^|[{,])[ \t]*+["']?([\w-]++)["']?[ \t]*+[:=](?!//)[ \t]*+"""
    r"""("[^"\n]*"|'[^'\n]*'|(?:true|false)\b|.*)"""
)
_STARTS_WITH_KEY = re.compile(r"(?:[ \t]*+(?:#.*)?\n)*+(?:[\w-]+[ \t]*[:=]|\Z)")
_DEEPEST_KEY = 3

_HIDING_KEYS = (
    *("draft", "published", "publish", "dg-publish", "headless", "unpublished", "secret"),
    *("private", "public", "hidden", "gm-only", "gm_only", "dm-only", "dm_only"),
)
_USUAL_KEYS = frozenset(
    (
        *("draft", "published", "publish", "dg-publish", "headless"),
        *("title", "description", "layout", "date", "tags", "aliases", "permalink", "parent"),
        *("nav_order", "nav_exclude", "order", "weight", "sidebar_position", "slug", "url"),
        *("redirect_from", "redirect_to", "search_exclude", "hide", "cssclasses", "cascade"),
        "handout",
    )
)


@dataclass(slots=True)
class FrontMatter:
    """A page's settings. Unknown keys may belong to another tool, so they are not reported."""

    values: dict[str, list[str]] = field(default_factory=dict)
    """By key in lower case. A key within another is `outer.inner`."""
    lines: dict[str, int] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    """Each key as it was typed."""
    is_yaml: bool = True
    document: Node | None = None

    def text(self, *keys: str) -> str:
        return next((value for key in keys for value in self.values.get(key, ())), "")

    def texts(self, *keys: str) -> list[str]:
        return [value for key in keys for value in self.values.get(key, ())]

    def flag(self, *keys: str) -> bool:
        return self.text(*keys).lower() in ("true", "yes")

    def add(self, key: str, values: Iterable[str], line: int) -> None:
        """Of a repeated key, the last comes first, and none is lost."""
        self.spellings[key.lower()] = key
        key = key.lower()
        self.values[key] = [*filter(None, map(str.strip, values)), *self.values.get(key, ())[:99]]
        self.lines[key] = line


def read_front_matter(file: str, text: str, problems: list[Problem]) -> tuple[FrontMatter, str]:
    """The settings, and the page with them blanked out so that line numbers stay the same."""
    front = FrontMatter()
    block = _FENCED.match(text) or _BRACED.match(text)
    if not (block and _is_front_matter(block)):
        block = _UNFENCED.match(text)
        if not (block and _is_unfenced_front_matter(block)):
            return front, text
    first_line = text.count("\n", 0, block.start("source")) + 1
    source = "\n" * (first_line - 1) + block["source"]
    if doubt := _doubt(block):
        problems.append(Problem(Code.LEFT_OUT, doubt[0], file, first_line, doubt[1]))
    faults: list[Problem] = []
    is_toml = "+++" in (block.groupdict().get("fence") or "") or "toml\n" in block[0][:12]
    front.is_yaml = not is_toml and block.re is not _BRACED
    if front.is_yaml:
        documents = parse_yaml(file, source, faults)
        front.document = documents[0] if documents else None
        for key, values, line in _yaml_values(documents[0]) if documents else ():
            front.add(key, values, line)
    else:
        _read_data(front, file, source, is_toml, faults)
    # One bad line should not cost the page its title, nor publish a draft or a secret.
    was_read = bool(front.values)
    for key, value, line in _typed_values(source) if faults or not was_read else ():
        if not was_read or (key.lower() in _HIDING_KEYS and key.lower() not in front.values):
            front.add(key, [value], line)
    problems += faults
    return front, "\n" * block[0].count("\n") + text[block.end() :]


def _keys(source: str) -> set[str]:
    return {key for key, _ in _LINE.findall(source)}


def _says_draft(source: str) -> bool:
    return any(
        key.lower() in _HIDING_KEYS and value.lower() in ("true", "false", "yes", "no")
        for key, value, _ in _typed_values(source)
    )


def _is_front_matter(block: re.Match[str]) -> bool:
    """Otherwise it is text between two rules."""
    source = block["source"]
    if _says_draft(source):
        return True
    has_usual_key = not _USUAL_KEYS.isdisjoint(_keys(source))
    if block.re is _BRACED or block["fence"] == "—":
        return has_usual_key
    if block["comments"]:
        return has_usual_key and not source.startswith("\n")
    return bool(_STARTS_WITH_KEY.match(source)) or (has_usual_key and not source.startswith("\n"))


def _is_unfenced_front_matter(block: re.Match[str]) -> bool:
    source = block["source"]
    if block["fence"]:
        return _says_draft(source) or not _USUAL_KEYS.isdisjoint(_keys(source))
    return _says_draft(source) and not block.string[block.end() : block.end() + 1].strip()


def _doubt(block: re.Match[str]) -> tuple[str, str] | None:
    """Settings may be private, so what could be either is hidden, and reported."""
    source = block["source"]
    if block.re is _UNFENCED and block["fence"]:
        fence = block["fence"].strip()
        return "this front matter is never closed", f"Put {fence} on a line under it."
    keys = _keys(source)
    may_be_text = source.startswith("\n") or source.rstrip(" ").endswith("\n\n") or not keys
    if block.re is _FENCED and source.strip() and may_be_text and _USUAL_KEYS.isdisjoint(keys):
        message = f"'{source.strip().splitlines()[0][:80]}' is read as front matter, and not shown"
        return message, "If it is text, write *** for the rule above it. If not, add a title: line."
    return None


def _typed_values(source: str) -> Iterator[tuple[str, str, int]]:
    for line, text in enumerate(source.split("\n"), 1):
        for key, typed in _LINE.findall(re.sub(r"^\s*#.*", "", text)):
            yield key, re.sub(r"(?:^|\s)#.*", "", typed).strip("\"', "), line


def _yaml_values(node: Node, outer: tuple[str, ...] = ()) -> Iterator[tuple[str, list[str], int]]:
    for key, value in node.pairs if isinstance(node, Pairs) and len(outer) < _DEEPEST_KEY else ():
        if isinstance(key, Text):
            items = value.items if isinstance(value, Items) and not wikilink_in(value) else [value]
            texts = [item.value if isinstance(item, Text) else wikilink_in(item) for item in items]
            yield ".".join((*outer, key.value)), texts, key.line
            for item in items:
                yield from _yaml_values(item, (*outer, key.value))


def _read_data(
    front: FrontMatter, file: str, source: str, is_toml: bool, problems: list[Problem]
) -> None:
    lines = {key: line for key, _, line in _typed_values(source)}
    first_line = min(lines.values(), default=1)
    try:
        data = tomllib.loads(source) if is_toml else json.loads(source)
    except (ValueError, RecursionError) as error:
        message = f"this front matter is not {'TOML' if is_toml else 'JSON'}: {error}"
        hint = "Each line was read by itself. Text needs quotes round it."
        problems.append(Problem(Code.BAD_VALUE, message, file, first_line, hint))
        return
    for keys, values in _data_values(data):
        front.add(".".join(keys), values, lines.get(keys[-1], first_line))


def _data_values(
    data: object, outer: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    for key, value in data.items() if isinstance(data, dict) and len(outer) < _DEEPEST_KEY else ():
        items = value if isinstance(value, list) else [value]
        yield (
            (*outer, key),
            [str(each) for each in items if not isinstance(each, dict | list | None)],
        )
        for item in items:
            yield from _data_values(item, (*outer, key))
