"""Takes values out of YAML nodes, reporting whatever is not as expected and carrying on."""

import re
from collections.abc import Collection

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.secrecy import Cut
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.parser import parse_yaml
from wardenpress.read.yaml.quoting import quote_hint
from wardenpress.read.yaml.secrets import edit_texts

LARGEST = 10**6
"""This bounds any number whose key gives no bounds of its own."""
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_OTHER_WORDS = {
    **dict.fromkeys(("dice", "die"), "roll"),
    **dict.fromkeys(("name", "heading"), "title"),
    **dict.fromkeys(("results", "items", "options"), "rows"),
    **dict.fromkeys(("image", "art"), "picture"),
    **dict.fromkeys(("creatures", "monsters"), "entries"),
    **dict.fromkeys(("hidden", "private"), "secret"),
    "secret": "hidden",
    "generator": "fill",
    "portrait": "frame",
}
"""What people write for a key that is spelt nothing like it."""


class FieldReader:
    """Reads the values of one YAML file, and collects its problems.

    A key that was left out is passed as None, and the method then returns its default.
    """

    def __init__(self, file: str, text: str, cut: Cut | None = None) -> None:
        self.file, self.cut = file, cut
        self.lines = text.split("\n")
        self.problems: list[Problem] = []
        self.documents = parse_yaml(file, text, self.problems)
        self.secrets = edit_texts(file, text, self.documents or [], cut, self.problems)
        """The secret parts of the file that have been found so far."""

    def report(self, code: Code, node: Node, message: str, hint: str = "") -> None:
        self.problems.append(Problem(code, message, self.file, node.line, hint))

    def warn(self, code: Code, node: Node, message: str, hint: str) -> None:
        self.problems.append(Problem(code, message, self.file, node.line, hint, "warning"))

    def only_document(self) -> Node | None:
        """Returns the file's one document. An empty file counts as a mapping with no keys."""
        if self.documents is None:
            return None
        for extra in self.documents[1:]:
            self.report(Code.BAD_YAML, extra, "this file may hold one document", "Remove the ---.")
        return self.documents[0] if self.documents else Pairs([], 1)

    def fields(
        self, node: Node | None, known: Collection[str], required: Collection[str] = ()
    ) -> dict[str, Node]:
        """Returns a mapping's values by key, and reports unknown and missing keys.

        Keys match in any letter case, and `-` or a space may stand for `_`.
        """
        found: dict[str, Node] = {}
        missing = set(required) if isinstance(node, Pairs) else set()
        for key, value in self.pairs(node):
            name = key.value.lower().replace("-", "_").replace(" ", "_")
            if name not in known:
                meant = _OTHER_WORDS[name] if _OTHER_WORDS.get(name, "") in known else name
                hint = did_you_mean(meant, known, f"The keys here are {', '.join(known)}.")
                self.report(Code.UNKNOWN_KEY, key, f"'{key.value}' is not a key here", hint)
                missing = {each for each in missing if hint != f"Did you mean {each}?"}
            elif name in found:
                hint = "Keep one of them."
                hint += " To start another table, put a line of --- first." * ("rows" in known)
                self.report(Code.BAD_YAML, key, f"'{key.value}' is given twice", hint)
            else:
                found[name] = value
        for name in sorted(missing - found.keys()):
            assert node
            self.report(Code.MISSING_KEY, node, f"'{name}' is missing", f"Add a line with {name}:")
        return found

    def pairs(self, node: Node | None) -> list[tuple[Text, Node]]:
        if isinstance(node, Pairs):
            return [
                (key if isinstance(key, Text) else Text(self.text(key), key.line), value)
                for key, value in node.pairs
            ]
        if node and not _is_empty(node):
            hint = "Write lines like key: value" + ", without a dash" * isinstance(node, Items)
            self.report(Code.BAD_VALUE, node, "keys are expected here", hint)
        return []

    def items(self, node: Node | None) -> list[Node]:
        """A single value counts as a list of one."""
        if node is None or _is_empty(node):
            return []
        return node.items if isinstance(node, Items) else [node]

    def text(self, node: Node | None, default: str = "") -> str:
        if isinstance(node, Text):
            return node.value.strip()
        if node and (link := wikilink_in(node)):
            return link
        if node:
            shape = "a list" if isinstance(node, Items) else "keys and values"
            hint = quote_hint(self.lines[min(node.line, len(self.lines)) - 1])
            self.report(Code.BAD_YAML, node, f"YAML reads this as {shape}, not as text", hint)
        return default

    def texts(self, node: Node | None) -> tuple[str, ...]:
        return tuple(self.text(item) for item in self.items(node))

    def word(self, node: Node | None, words: Collection[str], default: str) -> str:
        word = self.text(node, default).lower()
        if not isinstance(node, Text) or word in words:
            return word
        hint = did_you_mean(word, words)
        self.report(Code.BAD_VALUE, node, f"'{word}' is not one of {', '.join(words)}", hint)
        return default

    def flag(self, node: Node | None) -> bool:
        word = self.text(node, "false").lower()
        if node and word not in FLAGS:
            self.report(Code.BAD_VALUE, node, f"'{word}' is not true or false")
        return FLAGS.get(word, False)

    def number(
        self, node: Node | None, default: int = 0, least: int = -LARGEST, most: int = LARGEST
    ) -> int:
        typed = self.text(node).replace("−", "-")
        if not isinstance(node, Text):
            return default
        if not re.fullmatch(rf"[-+]?[0-9]{{1,{limits.DIGITS}}}", typed):
            self.report(Code.BAD_VALUE, node, f"'{typed}' is not a whole number")
        elif not least <= int(typed) <= most:
            self.report(Code.BAD_VALUE, node, f"{typed} is not between {least:,} and {most:,}")
        else:
            return int(typed)
        return default


def wikilink_in(node: Node) -> str:
    """YAML reads a [[link]] without quotes as a list within a list."""
    inner = node.items[0] if isinstance(node, Items) and len(node.items) == 1 else None
    names = inner.items if isinstance(inner, Items) else []
    texts = [each.value for each in names if isinstance(each, Text) and each.line == node.line]
    return f"[[{', '.join(texts)}]]" if texts and len(texts) == len(names) else ""


def _is_empty(node: Node) -> bool:
    return isinstance(node, Text) and not node.value
