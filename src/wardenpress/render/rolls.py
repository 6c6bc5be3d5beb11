"""A ((roll)) as a rulebook would put it, for whoever follows it with real dice."""

import re
from collections.abc import Callable, Iterable, Iterator
from html import escape, unescape

from wardenpress.dice import Dice, format_spans
from wardenpress.markup.cells import plain
from wardenpress.markup.rolls import split_own_words
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.grammar import article_for, separators
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.scope import Remembered, Scope
from wardenpress.model.table import Table, Variant
from wardenpress.model.wording import capitalised
from wardenpress.render.theme import Theme

_OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_TAG = re.compile("<[^>]*>")
_ARTICLE = re.compile(r"(?<!\w)([aA])\([nN]\) $")
_NEW_SENTENCE, _NEW_CLAUSE = re.compile(r"^\s*$|[.!?]\W?\s$"), re.compile(r"[:;—]\s$")
_END_OF_CLAUSE = re.compile(r"\s*$|[.;]|\s—")
_REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_NAMED_TABLE = nodes.TableRoll | nodes.RowAt | nodes.TableMention


class _Instruction(str):
    """HTML that tells the reader what to roll. Within a sentence, it is set in brackets."""


class _Again(str):
    """HTML that is a clause wherever it stands."""


class RollWording:
    """`dice` and `reference` give the HTML of those, which differs between site and print."""

    def __init__(
        self,
        library: Library,
        theme: Theme,
        dice: Callable[[Dice], str],
        reference: Callable[[Target, str], str],
    ) -> None:
        self._library, self._strings = library, theme.strings
        self._dice, self._reference = dice, reference

    def roll(self, text: str, scope: Scope, in_row: bool) -> tuple[nodes.Node, str]:
        """In a row, a roll stands for its result. In prose, the author's sentence says to roll."""
        # The roll may remember something new under a name that it also uses.
        self._names, self._earlier, self._in_row = dict(scope.names), scope.rolls[:], in_row
        node = resolve_roll(text, scope)
        within = list(nodes.walk(node))
        if words := split_own_words(text)[1]:
            tables = [each.target for each in within if isinstance(each, _NAMED_TABLE)]
            return node, self._reference(tables[0], words) if tables else escape(words)
        html = self._html(node)
        if nodes.Again() in within:
            return node, _Again(html)
        asks = nodes.TableRoll | nodes.RowAt | nodes.Recall | nodes.OneOf
        is_instruction = in_row and any(isinstance(each, asks) for each in within)
        return node, _Instruction(html) if is_instruction else html

    def in_sentence(self, pieces: Iterable[str]) -> list[str]:
        """Fits each roll among some pieces of HTML to the words round it."""
        html = list(pieces)
        if not any(isinstance(each, _Instruction | _Again) or "(" in each for each in html):
            return html
        said = [(at, text) for at, each in enumerate(html) if (text := as_text(each))]
        texts = ["", *(text for _, text in said), ""]
        for (at, _), before, after in zip(said, texts, texts[2:], strict=False):
            opens = _NEW_SENTENCE.search(before) and (before.strip() or at == said[0][0])
            is_clause = (opens or _NEW_CLAUSE.search(before)) and (
                _END_OF_CLAUSE.match(after) and (after.strip() or at == said[-1][0])
            )
            if isinstance(html[at], _Instruction) and not is_clause:
                html[at] = self._say("within", roll=html[at])
            elif isinstance(html[at], _Instruction | _Again) and opens:
                html[at] = capitalised(html[at])
        return _with_articles(html)

    def _html(self, node: nodes.Node) -> str:
        match node:
            case nodes.Number(value):
                return str(value).replace("-", "−")
            case nodes.DiceRoll(dice):
                return self._dice(dice)
            case nodes.Recall(name, column):
                return self._recall(self._names[name.casefold()], column)
            case nodes.Arithmetic("-", nodes.Number(0)):
                return f"−{node.written(self._html)[1]}"
            case nodes.Arithmetic(operator):
                text = f" {_OPERATORS[operator]} ".join(node.written(self._html))
                return self._say("rounded", amount=text) if operator == "/" else text
            case nodes.TableRoll():
                table = self._table_roll(node)
                return self._say("on", table=table) if self._in_row else table
            case nodes.TableMention(target):
                return self._reference(target, reference_words(target, self._library))
            case nodes.RowName(text):
                return escape(text)
            case nodes.RowAt(target, key):
                table = self._reference(target, target.title)
                return self._read(target, self._say("at", table=table, key=self._html(key)))
            case nodes.Again():
                return self._say("again")
            case nodes.Repeat():
                return self._repeat(node)
            case nodes.OneOf(words):
                return self._one_of(words)
            case nodes.Capital(nodes.OneOf(words)):
                return self._one_of(tuple(map(capitalised, words)))
            case nodes.Remember(roll) | nodes.Capital(roll) | nodes.Article(roll):
                return self._html(roll)
            case nodes.Plural(one, many, follows_roll):
                return escape(many if follows_roll else one)
            case nodes.Unreadable():
                return escape(node.as_typed)

    def _table_roll(self, node: nodes.TableRoll) -> str:
        target = node.target
        words = target.title if self._in_row else reference_words(target, self._library)
        html = self._reference(target, words)
        if node.modifier:
            amount = self._html(node.modifier)
            html += f" − {amount[1:]}" if amount.startswith("−") else f" + {amount}"
        if not self._in_row:
            return html
        table = self._library.table(target.id) if target.variant else None
        variant = table.variant(target.variant) if table else None
        how = self._differences(table, variant) if table and variant else ()
        return self._list([self._read(target, html), *how], "comma")

    def _read(self, target: Target, html: str) -> str:
        return self._say("for", roll=html, column=escape(target.column)) if target.column else html

    def _differences(self, table: Table, variant: Variant) -> Iterator[str]:
        """A variant is told by what it changes, since a printed table may not name it."""
        labels = [escape(each.label.replace("-", "–")) for each in table.ranges(variant)]
        if variant.ranges:
            yield self._say("by_column", title=escape(variant.title))
        if variant.dice:
            yield self._say("with_dice", dice=self._dice(variant.dice))
        if variant.reroll:
            yield self._say("reroll", rows=self._list([labels[n] for n in variant.reroll], "or"))
        if variant.ignore:
            yield self._say("ignore", rows=format_spans(variant.ignore, "–"))
        for rolled, read in variant.counts_as:
            name = table.rows[read].cells[0]
            result = labels[read] if "((" in name else escape(plain(name))
            yield self._say("counts_as", rows=labels[rolled], result=result)

    def _recall(self, remembered: Remembered, column: str) -> str:
        """It is told by its step or by what was rolled, since its name is the author's alone."""
        if remembered.step:
            key = "step_column" if column else "step"
            name = escape(column or remembered.name)
            return self._say(key, name=name, number=str(remembered.step))
        source = self._source(remembered.roll)
        alike = [each for each in self._earlier if self._source(each) == source]
        place = next((n for n, each in enumerate(alike, 1) if each is remembered.roll), 1)
        which = "same" if len(alike) < 2 else {1: "first", 2: "second"}.get(place, "numbered")
        earlier = self._say(which, source=source, number=str(place))
        return self._say("column", column=escape(column), name=earlier) if column else earlier

    def _source(self, node: nodes.Node | None) -> str:
        match node:
            case nodes.Capital(roll):
                return self._source(roll)
            case nodes.TableRoll(target) | nodes.RowAt(target):
                return self._say("result", roll=escape(target.title))
            case nodes.Repeat(_, nodes.TableRoll(target)):
                return self._say("list", table=escape(target.title))
            case nodes.DiceRoll(dice):
                return self._say("result", roll=escape(dice.text))
            case nodes.Arithmetic() | nodes.Number():
                return self._say("total")
        return self._say("choice")

    def _repeat(self, node: nodes.Repeat) -> str:
        times = self._html(node.times)
        if isinstance(node.times, nodes.Arithmetic):
            times = f"({times})"
        if isinstance(node.roll, nodes.TableRoll):
            text = self._say("times", times=times, roll=self._table_roll(node.roll))
        else:
            text = self._say("twice" if times == "2" else "again_times", times=times)
        return self._say("different", list=text) if node.different else text

    def _one_of(self, words: tuple[str, ...]) -> str:
        text = self._list([escape(word or self._strings["list.none"]) for word in words], "or")
        sides = next((each for each in _REAL_DICE if each >= len(words)), len(words))
        if sides == len(words):
            return self._say("one_of", words=text, sides=str(sides))
        spare = format_spans([(len(words) + 1, sides)], "–")
        return self._say("one_of_fewer", words=text, sides=str(sides), rows=spare)

    def _list(self, items: list[str], last: str) -> str:
        pairs = zip(separators(len(items), last, self._strings), items, strict=True)
        return "".join(escape(before) + item for before, item in pairs)

    def _say(self, key: str, /, **html: str) -> str:
        """In one pass, since an author's words may hold braces of their own."""
        first, *rest = escape(self._strings[f"roll.{key}"]).split("{")
        for each in rest:
            name, _, after = each.partition("}")
            first += html[name] + after if name in html else f"{{{each}"
        return first


def reference_words(target: Target, library: Library) -> str:
    """A reference in prose, with its column and its variant, such as `Events (In camp)`."""
    variant = library.table(target.id).variant(target.variant) if target.variant else None
    details = ", ".join(filter(None, (target.column, variant.title if variant else "")))
    return f"{target.title} ({details})" if details else target.title


def _with_articles(html: list[str]) -> list[str]:
    """An `a(n)` that ends a piece of HTML is made to fit the words that follow it."""
    for at, piece in enumerate(html[:-1]):
        if piece.endswith(") ") and (found := _ARTICLE.search(piece)):
            article = article_for(as_text(html[at + 1]).lstrip("["))
            html[at] = f"{piece[: found.start()]}{found[1]}{article[1:]} "
    return html


def as_text(html: str) -> str:
    """For HTML that we wrote, in which every `<` starts a tag."""
    return unescape(_TAG.sub("", html))
