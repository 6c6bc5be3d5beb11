"""Foundry's HTML, with its links and inline rolls, as the inline Markdown of a cell."""

import re
from collections.abc import Callable
from html.parser import HTMLParser
from urllib.parse import quote

from wardenpress.dice import DiceError, parse_dice
from wardenpress.exchange.importing.foundry.formulas import roll_of
from wardenpress.exchange.importing.literal import literal
from wardenpress.markup.cells import pieces

Linker = Callable[[str, str], str]
"""From a document's address and label to what stands for it in a cell."""

_MARKS = {"strong": "**", "b": "**", "em": "*", "i": "*", "s": "~~", "del": "~~"}
_BREAKS = ("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")
_ENRICHED = re.compile(
    r"(?:\[\[(?:/[a-zA-Z]+ )?(?P<roll>[^][]{1,200})\]\]|@\w{1,30}\[(?P<address>[^][]{1,300})\])"
    r"(?:\{(?P<label>[^{}]{1,300})\})?"
)
_COMMENT = re.compile(r"<!--[^<>]*-->")
_NO_TAG = re.compile(r"""<(?!/?[a-zA-Z](?:[^<>"']|"[^<"]*"|'[^<']*')*+>)""")


def markdown_of(html: str, link: Linker) -> str:
    reader = _Reader(link)
    # The parser fails on some broken tags, and takes quadratic time over many.
    reader.feed(_NO_TAG.sub("&lt;", _COMMENT.sub("", html)))
    reader.close()
    marked, bare = reader.text(marks=True), reader.text(marks=False)
    # Markdown cannot start emphasis everywhere, and stray stars are worse than none.
    return marked if marked == bare or pieces(marked) == pieces(bare) else bare


class _Reader(HTMLParser):
    def __init__(self, link: Linker) -> None:
        super().__init__()
        self._link = link
        self._parts: list[tuple[str, str]] = []
        self._href = ""
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._hidden = tag in ("script", "style")
        if tag == "a" and re.match("https?://", given.get("href", "")):
            self._href = quote(given["href"], "%/:?#&=@+,;~!$'", errors="replace")
            self._add("open", "[")
        elif tag == "img":
            self._add("text", self._link(given.get("src", ""), given.get("alt", "")))
        else:
            self._tag(tag, "open")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag == "a" and self._href:
            self._add("close", f"]({self._href})")
            self._href = ""
        else:
            self._tag(tag, "close")

    def handle_data(self, data: str) -> None:
        data = "" if self._hidden else re.sub(r"[ \t\r\n]+", " ", data)
        start = 0
        for match in _ENRICHED.finditer(data):
            self._add("text", data[start : match.start()])
            label, start = match["label"] or "", match.end()
            if match["address"]:
                self._add("ready", self._link(match["address"], label))
            else:
                self._roll(match["roll"], label)
        self._add("text", data[start:])

    def text(self, marks: bool) -> str:
        done: list[str] = []
        run: list[str] = []
        opening = ""
        for kind, part in [*self._parts, ("ready", "")]:
            if kind == "text":
                run.append(part)
            elif marks or kind == "ready":
                # Markdown wants a space outside a mark, where HTML allows it inside.
                text, run = literal("".join(run)), []
                core = text.strip()
                before, _, after = text.partition(core) if core else ("", "", text)
                if opening and not core:
                    before, after = after, ""
                done += [before, opening, core]
                opening = part if kind == "open" else ""
                done += [part, after] if kind == "close" else [after, "" if opening else part]
        lines = (" ".join(filter(None, line.split(" "))) for line in "".join(done).split("\n"))
        return "\n".join(filter(None, map(str.strip, lines)))

    def _tag(self, tag: str, kind: str) -> None:
        if tag in _MARKS:
            self._add(kind, _MARKS[tag])
        elif tag in (*_BREAKS, "td", "th"):
            self._add("text", "\n" if tag in _BREAKS else " ")

    def _roll(self, formula: str, label: str) -> None:
        try:
            self._add("ready", f"(({parse_dice(roll_of(formula)).text}))")
        except DiceError:
            self._add("text", label or formula)
        else:
            # A label mostly repeats the dice, and goes on to say what they count.
            rest = label.removeprefix(formula.partition("#")[0].strip())
            self._add("text", rest if rest != label or not label else f" ({label})")
            if (flavour := formula.partition("#")[2].strip()) not in label:
                self._add("text", f" ({flavour})")

    def _add(self, kind: str, text: str) -> None:
        self._parts.append((kind, text))
