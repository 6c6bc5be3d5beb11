"""What makes a whole page secret, and what the players' reading of a page closes up."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.cutting import without_citations
from wardenpress.markup.text.secret_marks import is_secret_name
from wardenpress.model.page import Page
from wardenpress.model.problem import Problem
from wardenpress.model.project.secrecy import Cut, Secret
from wardenpress.read.page.drafts import NO, YES
from wardenpress.read.page.front_matter import FrontMatter
from wardenpress.read.page.outline import first_line

_OTHER_KEYS = {
    **dict.fromkeys(("drafts", "unpublished"), YES),
    **dict.fromkeys(("tags", "tag"), ("secret", "private", "gm-only", "dm-only", "warden-only")),
    **dict.fromkeys(("public", "share", "visible"), NO),
    **dict.fromkeys(("status", "visibility"), ("draft", "private", "secret", "hidden", "gm", "dm")),
}
_SAYS_SECRET = re.compile(r"(?im)^(?:secrets?|(?:gm|dm|warden)[-_ ]only): *(?:true|yes)$")
_OPENING_TOKENS = 12
_UNSEEN = ("comment", "directive", "hr")


def secret_page(file: str, front: FrontMatter, problems: list[Problem]) -> Secret | None:
    """`secret: false` outweighs other tools' keys, which may mean something else there."""

    def because(key: str, value: str) -> Secret:
        return Secret(file, front.lines[key], "page", "", f"it says {key}: {value[:80]}")

    for key in ("secret", "cascade.secret"):
        for value in front.texts(key):
            if value.lower() not in (*YES, *NO):
                message = f"'secret: {value[:80]}' is neither true nor false, so the page is secret"
                hint = "Write secret: true. To hide only a part, put it in a :::secret block."
                problems.append(Problem(Code.BAD_VALUE, message, file, front.lines[key], hint))
            if value.lower() not in NO:
                return because(key, value)
    for key in () if front.text("secret") else front.values:
        name = key.removeprefix("cascade.").replace(" ", "-")
        hiding = YES if is_secret_name(name) else _OTHER_KEYS.get(name, ())
        for value in front.values[key]:
            if value.lower().lstrip("#") in hiding:
                return because(key, value)
    return None


def misplaced_secret(file: str, tokens: list[Token], problems: list[Problem]) -> Secret | None:
    """Front matter that was typed under the title is text, but its author meant it."""
    for token in tokens[:_OPENING_TOKENS]:
        if (
            token.type == "inline"
            and token.level == 1
            and (said := _SAYS_SECRET.search(token.content))
        ):
            message = f"'{said[0]}' is not in the front matter, but the page is kept secret"
            hint = "Write secret: true at the very top of the page, between two lines of ---."
            problems.append(Problem(Code.GUESSED, message, file, first_line(token), hint))
            return Secret(file, first_line(token), "page", "", f"it says {said[0]}")
    return None


def opts_in(front: FrontMatter) -> bool:
    """In a vault where some notes say this, the others are private."""
    return any(value.lower() in YES for value in front.texts("dg-publish", "publish"))


def without_tables(text: str, page: Page, lines: Sequence[int]) -> str:
    """The page's text with blank lines for each dice table that holds one of these lines."""
    typed = text.split("\n")
    for index, token in enumerate(page.tokens):
        tables = token.meta.get("tables", ())
        if token.map and any(line in table.lines for table in tables for line in lines):
            above = page.tokens[index - 1]
            first = first_line(above if index and above.type == "comment" else token) - 1
            last = max(token.map[1], *(table.lines[-1] for table in tables))
            typed[first:last] = [""] * len(typed[first:last])
    return "\n".join(typed)


def closed_up(tokens: list[Token], cut: Cut, gaps: Sequence[int], text: str) -> list[Token]:
    """Without what cites a secret, and what is left with nothing to say.

    `gaps` are the lines at which secrets were taken out of `text`.
    """
    kept, gaps = [], [*gaps, *cut.lines]
    lost = cut.citations, cut.roll_words
    for token in _without_orphaned_notes(tokens, text):
        if token.type == "embed" and ("embed", token.content) in cut.citations:
            gaps.append(first_line(token))
            continue
        if token.children:
            before, token.children = token.children, without_citations(token.children, *lost)
            gaps += [first_line(token)] * (len(before) != len(token.children))
        if table := token.meta.get("table"):
            for at, cell in table.marked.items():
                table.marked[at] = without_citations(cell, *lost)
        kept.append(token)
    return _without_empty_sections(kept, gaps)


def has_only_a_title(tokens: list[Token]) -> bool:
    return sum(map(_is_seen, tokens)) <= any(token.type == "heading_open" for token in tokens)


def _without_orphaned_notes(tokens: list[Token], text: str) -> Iterator[Token]:
    """A footnote that only secrets refer to is secret too."""
    is_orphan = False
    for token in tokens:
        if token.type == "footnote_reference_open":
            is_orphan = not token.meta["number"] and text.count(f"[^{token.meta['label']}]") > 1
        if not is_orphan:
            yield token
        is_orphan = is_orphan and token.type != "footnote_reference_close"


def _without_empty_sections(tokens: list[Token], gaps: list[int]) -> list[Token]:
    """From the end, so that a heading goes too if the only headings under it went."""
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    if starts and not any(map(_is_seen, tokens[: starts[0]])) and tokens[starts[0]].tag == "h1":
        del starts[0]
    for start in reversed(starts):
        heading = tokens[start]
        rest = (tokens[index] for index in range(start + 3, len(tokens)))
        after = next((t for t in rest if t.type in _ENDS_SECTION or _is_seen(t)), None)
        if after and after.type != "footnotes_open" and not _outranks(after, heading):
            continue
        end = first_line(after) if after and after.map else max(gaps, default=0) + 1
        if any(first_line(heading) < line < end for line in gaps):
            del tokens[start : start + 3]
    return tokens


_ENDS_SECTION = ("heading_open", "footnotes_open")


def _outranks(token: Token, heading: Token) -> bool:
    return token.type == "heading_open" and token.tag <= heading.tag


def _is_seen(token: Token) -> bool:
    if token.type == "inline":
        shown = (each for each in token.children or () if each.type != "html_inline")
        return any(each.content.strip() or each.type == "image" for each in shown)
    return not token.nesting and token.type not in _UNSEEN
