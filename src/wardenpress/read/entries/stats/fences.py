"""Rewrites a `statblock` fence of Obsidian's Fantasy Statblocks as a box of Markdown.

This comes before comments and secrets are found, so both work within the fence. Each key is read
by itself, and one that is not valid YAML stays as it was typed.
"""

import re
from collections.abc import Iterator

from wardenpress.markup.layout import FENCED_STATS
from wardenpress.markup.text.page_text import BlockParser, Edit, PageText
from wardenpress.markup.text.secret_marks import may_have_secrets
from wardenpress.model.problem import Problem
from wardenpress.read.page.drafts import NO
from wardenpress.read.yaml.fields import wikilink_in
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.parser import parse_yaml

PICTURES = ("picture", "image")
PARENTS = ("monster", "creature", "extends")
PLUGIN_SETTINGS = frozenset(
    ("layout", "statblock", "bestiary", "dice", "render", "export", "player", "columns")
) | {"columnwidth", "columnheight", "forcecolumns", "statblock-link"}
_HIDING = ("secret", "private", "hidden", "gm-only", "gm_only", "dm-only", "dm_only")
_KEY = re.compile(r"""["']?(?P<key>[^\W\d][^:"'\n]{0,40})["']?:(?=\s|$)""")
_LINKED = re.compile(r"(?m)^(\s*(?:- +)?(?:[\w ]+: +)?)(!?\[\[[^\[\]\n]+\]\].*)$")
_WORDY = re.compile(r"(?m)^(\s*(?:- +)?\w+: +)([^\s\"'\[{|>].*: .*)$")


def with_stat_fences(page: PageText, parse: BlockParser) -> PageText:
    if not re.search(r"(?:```|~~~) *statblock", page.text):
        return page
    starts, edits = page.line_starts, []
    for token in parse(page.text):
        if token.type == "fence" and token.info.strip() == "statblock" and token.map:
            first, last = token.map
            opening = page.text.index(token.markup, starts[first])
            margin = re.sub(r"[^>\t]", " ", page.text[starts[first] : opening])
            # An edit for each key keeps its line for the problems.
            for row, (start, lines) in enumerate(chunks := _box(token.content)):
                end = chunks[row + 1][0] if row + 1 < len(chunks) else last - first
                text = "\n".join(lines).replace("\n", f"\n{margin}")
                begin = starts[first + start] if row else opening
                edits.append(Edit(begin, starts[first + end] - 1, margin * bool(row) + text))
    return page.edited(edits)


def _box(source: str) -> list[tuple[int, list[str]]]:
    """The Markdown for each run of the fence's lines, with the first of them."""
    chunks = [(start, text, _read(text)) for start, text in _chunks(source)]
    values = {key.casefold(): node for _, _, (key, node) in chunks if key and node}
    hiding = [each for key in _HIDING if key in values for each in value_texts(values[key])]
    fields = {each.casefold() for each in hiding} - set(NO)
    # Anything but the names of fields hides the whole block.
    is_secret = not fields <= values.keys()
    name = " ".join(value_texts(values["name"])) if "name" in values else ""
    box = [(0, [*["::::secret"] * is_secret, f":::{FENCED_STATS} {name}"])]
    for start, text, (key, node) in chunks:
        if node is None:
            lines = [line.strip() for line in text.split("\n") if not line.startswith("#")]
        else:
            lines = _markdown(key, node)
        if key.casefold() in fields:
            lines = [":::secret", *lines, ":::"]
        box.append((start, [*lines, ""]))
    box[-1][1].extend([":::", *["::::"] * is_secret])
    return box


def _chunks(source: str) -> Iterator[tuple[int, str]]:
    lines = source.removesuffix("\n").replace("\t", "  ").split("\n") if source else []
    indent = min((len(each) - len(each.lstrip()) for each in lines if each.strip()), default=0)
    lines = [each[indent:] for each in lines]
    starts = [n for n, line in enumerate(lines) if not n or not re.match(r"$|[\s\]}]|- |-$", line)]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield start + 1, "\n".join(lines[start:end])


def _read(text: str) -> tuple[str, Node | None]:
    if not (key := _KEY.match(text)):
        return "", None
    quoted = _WORDY.sub(_quoted, _LINKED.sub(_quoted, text))
    for source in (quoted, text) if "[[" in text else (text, quoted):
        faults: list[Problem] = []
        documents = parse_yaml("", source, faults)
        if documents and isinstance(documents[0], Pairs) and not faults:
            return key["key"].strip(), documents[0].items[1]
    return key["key"].strip(), Text(text[key.end() :].strip(), 1)


def _quoted(line: re.Match[str]) -> str:
    return line[1] + "'{}'".format(line[2].strip().replace("'", "''"))


def _markdown(key: str, node: Node) -> list[str]:
    word, texts = key.casefold(), [*value_texts(node)]
    if word in (*PLUGIN_SETTINGS, *_HIDING, "name") or not texts:
        return []
    if word in PICTURES:
        picture = texts[0].removeprefix("!")
        return [f"!{picture}" if picture.startswith("[") else f"![](<{picture}>)"]
    if word in PARENTS:
        texts = [each if each.startswith("[") else f"[[{each}]]" for each in texts]
    if paragraphs := described(key, node):
        return "\n\n".join(paragraphs).split("\n")
    text = ", ".join(texts)
    if "\n" in text and not may_have_secrets(text):
        text = " ".join(text.split())
    return f"**{key}:** {text}".split("\n")


def described(key: str, node: Node) -> list[str]:
    """The paragraphs for a list such as `actions`, whose items have a `name` and a `desc`."""
    items = node.items if isinstance(node, Items) else []
    if not any(_part(item, "desc") for item in items):
        return []
    title = key.rstrip("+-").replace("_", " ")
    paragraphs = [f"**{title[:1].upper()}{title[1:]}**"]
    for item in items:
        name, text = _part(item, "name").rstrip("."), _part(item, "desc")
        pairs = item.pairs if isinstance(item, Pairs) else []
        others = [n for pair in pairs if _word(pair[0]) not in ("name", "desc") for n in pair]
        rest = ", ".join(value_texts(Pairs(others, 1) if pairs else item))
        parts = (name and f"***{name}.***", text, f"({rest})" if rest and pairs else rest)
        paragraphs.append(" ".join(filter(None, parts)))
    return paragraphs


def _word(key: Node) -> str:
    return key.value.casefold() if isinstance(key, Text) else ""


def _part(item: Node, name: str) -> str:
    pairs = item.pairs if isinstance(item, Pairs) else []
    return " ".join(t for key, value in pairs if _word(key) == name for t in value_texts(value))


def value_texts(node: Node) -> Iterator[str]:
    if text := node.value.strip() if isinstance(node, Text) else wikilink_in(node):
        yield text
    elif isinstance(node, Items):
        yield from (text for item in node.items for text in value_texts(item))
    elif isinstance(node, Pairs):
        for key, value in node.pairs:
            yield " ".join((*value_texts(key), ", ".join(value_texts(value)))).strip()
