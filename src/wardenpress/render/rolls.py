"""A ((roll)) as a rulebook would put it, for whoever follows it with real dice."""

import re
from collections.abc import Callable, Iterable
from html import escape, unescape

from wardenpress.dice import Dice
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.grammar import article_for, separators
from wardenpress.model.wording import capitalised
from wardenpress.render.theme import Theme

_OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_TAG = re.compile("<[^>]*>")
_ARTICLE = re.compile(r"(?<!\w)([aA])\([nN]\) $")


class RollWording:
    """`dice` and `reference` give the HTML of those, which differs between site and print."""

    def __init__(
        self, theme: Theme, dice: Callable[[Dice], str], reference: Callable[[Target], str]
    ) -> None:
        self._strings = theme.strings
        self._dice = dice
        self._reference = reference

    def html(self, node: nodes.Node) -> str:
        match node:
            case nodes.Number(value):
                return str(value).replace("-", "−")
            case nodes.DiceRoll(dice):
                return self._dice(dice)
            case nodes.Recall(name, ""):
                return _name(name)
            case nodes.Recall(name, column):
                return self._say("column", name=_name(name), column=escape(column))
            case nodes.Arithmetic("-", nodes.Number(0)):
                return f"−{node.written(self.html)[1]}"
            case nodes.Arithmetic(operator):
                text = f" {_OPERATORS[operator]} ".join(node.written(self.html))
                return self._say("rounded", amount=text) if operator == "/" else text
            case nodes.TableRoll(target, modifier) if modifier:
                amount = self.html(modifier)
                signed = f"− {amount[1:]}" if amount.startswith("−") else f"+ {amount}"
                return f"{self._reference(target)} {signed}"
            case nodes.TableRoll(target) | nodes.TableMention(target):
                return self._reference(target)
            case nodes.RowName(text):
                return escape(text)
            case nodes.RowAt(target, key):
                return self._say("at", table=self._reference(target), key=self.html(key))
            case nodes.Again():
                return self._say("again")
            case nodes.Repeat():
                return self._repeat(node)
            case nodes.OneOf(words):
                return self._one_of(words)
            case nodes.Remember(roll, name):
                return self._say("as", roll=self.html(roll), name=_name(name))
            case nodes.Capital(roll):
                return capitalised(self.html(roll))
            case nodes.Article(roll, is_capital):
                return "".join(with_articles(["A(n) " if is_capital else "a(n) ", self.html(roll)]))
            case nodes.Plural(one, many, follows_roll):
                return escape(many if follows_roll else one)
            case nodes.Unreadable():
                return escape(node.as_typed)

    def _repeat(self, node: nodes.Repeat) -> str:
        times = self.html(node.times)
        if isinstance(node.times, nodes.Arithmetic):
            times = f"({times})"
        if isinstance(node.roll, nodes.TableRoll):
            text = self._say("times", times=times, roll=self.html(node.roll))
        else:
            text = self._say("twice" if times == "2" else "again_times", times=times)
        return self._say("different", list=text) if node.different else text

    def _one_of(self, words: tuple[str, ...]) -> str:
        pairs = zip(separators(len(words), "or", self._strings), words, strict=True)
        text = "".join(before + (word or self._strings["list.none"]) for before, word in pairs)
        return self._say("one_of", words=escape(text), sides=str(len(words)))

    def _say(self, key: str, /, **html: str) -> str:
        """In one pass, since an author's words may hold braces of their own."""
        first, *rest = escape(self._strings[f"roll.{key}"]).split("{")
        for each in rest:
            name, _, after = each.partition("}")
            first += html[name] + after if name in html else f"{{{each}"
        return first


def reference_details(target: Target, library: Library) -> str:
    """The column and the variant that a reference asks for, by their titles."""
    variant = library.table(target.id).variant(target.variant) if target.variant else None
    return ", ".join(filter(None, (target.column, variant.title if variant else "")))


def reference_words(target: Target, library: Library) -> str:
    """A reference as the site shows it, such as `Events (In camp)`."""
    details = reference_details(target, library)
    return f"{target.title} ({details})" if details else target.title


def with_articles(pieces: Iterable[str]) -> list[str]:
    """An `a(n)` that ends a piece of HTML is made to fit the words that follow it."""
    html = list(pieces)
    for at, piece in enumerate(html[:-1]):
        if piece.endswith(") ") and (found := _ARTICLE.search(piece)):
            article = article_for(as_text(html[at + 1]))
            html[at] = f"{piece[: found.start()]}{found[1]}{article[1:]} "
    return html


def as_text(html: str) -> str:
    """For HTML that we wrote, in which every `<` starts a tag."""
    return unescape(_TAG.sub("", html))


def _name(name: str) -> str:
    return f'<i class="remembered">{escape(name)}</i>'
