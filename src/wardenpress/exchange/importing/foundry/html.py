"""Foundry's HTML, with its links and inline rolls, as the inline Markdown of a cell."""

import re
from collections.abc import Callable
from html.parser import HTMLParser
from urllib.parse import quote

from wardenpress.exchange.importing.foundry.commands import command_words, inline_roll
from wardenpress.exchange.importing.literal import literal
from wardenpress.markup.cells import pieces
from wardenpress.markup.text.secret_marks import is_secret_name

Linker = Callable[[str, str], str]
"""From a document's address and label to what stands for it in a cell."""

_MARKS = {"strong": "**", "b": "**", "em": "*", "i": "*", "s": "~~", "del": "~~"}
_BREAKS = ("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")
_ARGUMENTS = r"(?:[^][]|\[[^][]{0,100}\]){1,300}"
_ENRICHED = re.compile(
    rf"(?:\[\[(?:/(?P<command>[a-zA-Z]+) ?)?(?P<roll>{_ARGUMENTS})\]\]"
    rf"|(?P<sign>[@&])(?P<kind>\w{{1,30}})\[(?P<address>{_ARGUMENTS})\])"
    r"(?:\{(?P<label>[^{}]{1,300})\})?"
)
_is_roll_command = re.compile(r"(?i)(?:(?:gm|b|s|p|blind|self|public)?r(?:oll)?)?").fullmatch
_SECRET, _SECRET_END = '<span class="secret">', "</span>"
_COMMENT = re.compile(r"<!--[^<>]*-->")
_NO_TAG = re.compile(r"""<(?!/?[a-zA-Z](?:[^<>"']|"[^<"]*"|'[^<']*')*+>)""")


def markdown_of(html: str, link: Linker, reworded: dict[str, str]) -> str:
    """Each command that had to be put into words is added to `reworded`, with those words."""
    reader = _Reader(link, reworded)
    # The parser fails on some broken tags, and takes quadratic time over many.
    reader.feed(_NO_TAG.sub("&lt;", _COMMENT.sub("", html)))
    reader.close()
    marked, bare = reader.text(marks=True), reader.text(marks=False)
    # Markdown cannot start emphasis everywhere, and stray stars are worse than none.
    return marked if marked == bare or pieces(marked) == pieces(bare) else bare


class _Reader(HTMLParser):
    def __init__(self, link: Linker, reworded: dict[str, str]) -> None:
        super().__init__()
        self._reworded = reworded
        self._secret: list[str] = []
        """The tag that opened a secret, once for each such element that is still open."""
        self._link = link
        self._parts: list[tuple[str, str]] = []
        self._href = ""
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._hidden = tag in ("script", "style")
        marks = f"{given.get('class', '')} {given.get('data-visibility', '')}".split()
        if tag in self._secret:
            self._secret.append(tag)
        elif not self._secret and any(map(is_secret_name, marks)):
            self._secret.append(tag)
            self._add("ready", _SECRET)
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
        if tag in self._secret and self._secret.pop() and not self._secret:
            self._add("ready", _SECRET_END)

    def handle_data(self, data: str) -> None:
        data = "" if self._hidden else re.sub(r"[ \t\r\n]+", " ", data)
        start = 0
        for match in _ENRICHED.finditer(data):
            self._add("text", data[start : match.start()])
            start = match.end()
            self._enriched(match, data[start : start + 20])
        self._add("text", data[start:])

    def text(self, marks: bool) -> str:
        done: list[str] = []
        run: list[str] = []
        opening = ""
        for kind, part in [*self._parts, ("ready", _SECRET_END if self._secret else "")]:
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
        text = re.sub(rf"({_SECRET})(\s+)|(?<!\s)(\s+)({_SECRET_END})", r"\2\1\4\3", "".join(done))
        lines = (" ".join(filter(None, line.split(" "))) for line in text.split("\n"))
        return "\n".join(filter(None, map(str.strip, lines)))

    def _tag(self, tag: str, kind: str) -> None:
        if tag in _MARKS:
            self._add(kind, _MARKS[tag])
        elif tag in (*_BREAKS, "td", "th"):
            self._add("text", "\n" if tag in _BREAKS else " ")

    def _enriched(self, match: re.Match[str], after: str) -> None:
        name = match["command"] or match["kind"] or ""
        inner, label = match["roll"] or match["address"], match["label"] or ""
        is_roll = bool(match["roll"] and _is_roll_command(name))
        if match["sign"] == "@" and not re.search(r"[:|[]", inner):
            self._add("ready", self._link(inner, label))
        elif is_roll and (roll := inline_roll(inner)):
            self._add("ready", roll)
            # A label mostly repeats the dice, and goes on to say what they count.
            rest = label.removeprefix(inner.partition("#")[0].strip())
            self._add("text", rest if rest != label or not label else f" ({label})")
            if (flavour := inner.partition("#")[2].strip()) not in label:
                self._add("text", f" ({flavour})")
        else:
            name = "" if is_roll or match["sign"] == "&" else name
            words = literal(label) or command_words(name, inner, after)
            self._reworded[match[0]] = words
            self._add("ready", words)

    def _add(self, kind: str, text: str) -> None:
        self._parts.append((kind, text))
