"""The stat blocks in a page's text."""

from typing import NamedTuple

from markdown_it.token import Token

from wardenpress.markup.cells import plain_tokens
from wardenpress.markup.layout import FENCED_STATS
from wardenpress.model.entries.entry import UNLABELLED, Entry, Field
from wardenpress.read.entries.stats.blocks import Found, Position, find_stats, rewritten
from wardenpress.read.entries.stats.fences import PARENTS

_BOXES = ("statblock", FENCED_STATS)


class StatBlock(NamedTuple):
    entry: Entry
    """It has a name only if the block gives one."""
    text: list[Token]
    """The blocks that were not read as stats."""


def page_stats(tokens: list[Token], path: str) -> StatBlock | None:
    """The stats in the page's first stat block, or else those that it opens with."""
    boxes = _boxes(tokens, _BOXES)
    found = _found(tokens, boxes)
    if not (found or boxes):
        return None
    return _block(tokens, boxes[0] if boxes else None, found, path)


def mark_fences(tokens: list[Token], path: str) -> None:
    """Gives each box that was a `statblock` fence the entry that it is drawn as."""
    for start, end in _boxes(tokens, (FENCED_STATS,)):
        own = tokens[start : end + 1]
        box = (0, end - start)
        tokens[start].meta["stat_block"] = _block(own, box, _found(own, [box]), path)


def _boxes(tokens: list[Token], kinds: tuple[str, ...]) -> list[tuple[int, int]]:
    boxes, starts = [], {}
    for index, token in enumerate(tokens):
        if token.info in kinds and token.type == "callout_open":
            starts[id(token)] = index
        elif starts and id(token.meta.get("opening")) in starts:
            boxes.append((starts.pop(id(token.meta["opening"])), index))
    return sorted(boxes)


def _found(tokens: list[Token], boxes: list[tuple[int, int]]) -> list[Found]:
    if boxes:
        return find_stats(tokens, boxes[0][0] + 1, boxes[0][1], is_box=True)
    return find_stats(tokens, 0, len(tokens), is_box=False)


def _block(
    tokens: list[Token], box: tuple[int, int] | None, found: list[Found], path: str
) -> StatBlock:
    taken: dict[Position, str] = {each.at: "" for each in found}
    fields = [field for each in found for field in each.fields]
    name, picture, parent, frame = "", None, "", set[int]()
    if box:
        name, picture = _name_and_picture(tokens, box, taken)
        frame = {id(tokens[at]) for at in box}
        frame |= {id(each) for each in tokens[box[0] : box[1]] if each.type == "hr"}
        if tokens[box[0]].info == FENCED_STATS:
            parent = next((each.text for each in fields if each.label in PARENTS), "")
            fields = [each for each in fields if each.label not in PARENTS]
    rests = [each for each in found if each.stats.rest]
    text = rests and Field(UNLABELLED, tuple(each.stats.rest for each in rests), rests[0].line)
    entry = Entry(
        name,
        path,
        1,
        tuple(fields),
        text or None,
        picture,
        secret_fields=tuple(f.label.casefold() for e in found if e.is_secret for f in e.fields),
        parent=parent,
    )
    return StatBlock(entry, [each for each in rewritten(tokens, taken) if id(each) not in frame])


def _name_and_picture(
    tokens: list[Token], box: tuple[int, int], taken: dict[Position, str]
) -> tuple[str, Field | None]:
    """A box is named by its title, or by the heading that opens it."""
    name, picture = "", None
    for index in range(box[0] + 1, box[1]):
        token = tokens[index]
        children = [each for each in token.children or () if each.content or each.type != "text"]
        is_heading = index == box[0] + 2 and tokens[index - 1].type == "heading_open"
        if is_heading or token.meta.get("title_of") is tokens[box[0]]:
            name, taken[index, 0] = plain_tokens(children).strip(), ""
        elif [each.type for each in children] == ["image"] and not picture:
            line = (token.map or [0])[0] + 1
            picture, taken[index, 0] = Field("picture", (str(children[0].attrs["src"]),), line), ""
    return name, picture
