"""A text as each edition has it: with its secrets marked, or closed up without them."""

import re
from typing import Any

from wardenpress.markup.text.page_text import BlockParser, Edit, PageText
from wardenpress.markup.text.secret_marks import may_have_secrets
from wardenpress.markup.text.secrets import SecretFinder

_GAP = "\0"
_AROUND_NOTHING = re.compile(r"(\*{1,3}|_{1,3}|~~|==)\0\1|\(\0\)|\[\0\]\([^()]*\)")
_EMPTIED = re.compile(r"(?P<indent>[\s>]*+)(?:[-*+|]|#++|(?P<number>[0-9]{1,9})[.)])[\s|\0]*+")
_NUMBERED = re.compile(r"(?P<indent>[\s>]*+)(?P<number>[0-9]{1,9})(?=[.)]\s)")
_NOTE = re.compile(r"(?m)^[\s>]*+(\[\^[^\]\s]{1,100}\]):")


def in_edition(
    page: PageText, parse: BlockParser, env: Any, for_players: bool, is_cell: bool = False
) -> PageText:
    """Adds the line and the mark of each secret to `env["secrets"]`."""
    if not may_have_secrets(page.text):
        return page
    secrets = SecretFinder(page, parse, env, is_cell).secrets()
    env["secrets"] += [(page.line_at(each.start) + 1, each.mark[:80]) for each in secrets]
    if not for_players:
        return page.edited(edit for each in secrets for edit in each.marking)
    notes = {note for each in secrets for note in _NOTE.findall(page.text[each.start : each.end])}
    page = page.edited(Edit(each.start, each.end, _GAP) for each in secrets)
    text = page.text
    for note in notes:
        text = text.replace(note, "")
    return _closed_up(PageText(text, page.lines))


def _closed_up(page: PageText) -> PageText:
    """Leaves no empty item, row or heading, and no gap in a list's numbers."""
    lines, kept = page.text.split("\n"), {}
    freed: dict[str, str] = {}
    for index, line in enumerate(lines):
        if _GAP in line:
            line = _AROUND_NOTHING.sub(_GAP, line)
            if emptied := _EMPTIED.fullmatch(line):
                if emptied["number"]:
                    freed.setdefault(emptied["indent"], emptied["number"])
                continue
            around = lines[max(index - 1, 0) : index + 2 : 2]
            if not line.strip(" \t>\0") and all(_is_in_table(each) for each in around):
                continue
            line = re.sub(r"^\0[ \t]*|[ \t]*\0(?=[\s.,;:!?]|$)|\0", "", line)
        if freed and (item := _NUMBERED.match(line)) and item["indent"] in freed:
            number = min(int(freed.pop(item["indent"])), int(item["number"]))
            line = f"{item['indent']}{number}{line[item.end() :]}"
        kept[index] = line
    return PageText("\n".join(kept.values()), [page.lines[index] for index in kept] or [0])


def _is_in_table(line: str) -> bool:
    return "|" in line or bool(re.match(r"\s*</?t(?:able|[rdh]|head|body)\b", line))
