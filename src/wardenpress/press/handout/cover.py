"""Decides what goes on a folded handout's cover, under its title."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from wardenpress.press.handout.blocks import Block, leads_on

_LONGEST_BLURB = 400
"""In characters."""


class Art(NamedTuple):
    address: str
    description: str = ""


def with_cover(blocks: list[Block], panels: int, capacity: int) -> tuple[list[Block], Art | None]:
    """The blocks, with a page break after the cover's, and the cover's picture.

    `capacity` is about how many characters a panel holds.
    """
    breaks = [index for index, block in enumerate(blocks) if block.starts_panel]
    opening = blocks[: breaks[0]] if breaks else []
    is_short = _length([each for block in opening for each in block.text]) < capacity / 2
    is_intro = is_short and all(block.heading is None for block in opening)
    if opening and (is_intro or len(breaks) >= panels - 1):
        cover, rest = opening, blocks[len(opening) :]
    else:
        cover, rest = _opening(blocks, min(capacity // 3, _LONGEST_BLURB))
    art = next((block for block in cover if _art_of(block)), None)
    text = [block for block in cover if block is not art]
    return [*(text or [Block()]), *rest], _art_of(art) if art else None


def _opening(blocks: list[Block], longest: int) -> tuple[list[Block], list[Block]]:
    """Takes a picture and a short paragraph from the start, if something else follows them."""
    cover, rest = [], list(blocks)
    if len(rest) > 1 and _art_of(rest[0]):
        cover.append(rest.pop(0))
    if _starts_with_blurb(rest[0], longest) and len(rest) + len(rest[0].text) > 2:
        cover.append(Block(text=[rest[0].text.pop(0)]))
        rest = rest[rest[0].is_bare :]
        if len(cover) == 1 and len(rest) > 1 and _art_of(rest[0]) and not rest[0].starts_panel:
            cover.append(rest.pop(0))
    rest[0].starts_panel = True
    return cover, rest


def _art_of(block: Block) -> Art | None:
    """None unless the block is one picture and no words."""
    if block.picture is None or block.heading is not None or block.text or block.is_wrapped:
        return None
    images = list(block.picture.iter("img"))
    if len(images) != 1 or _length([block.picture]) or not images[0].get("src"):
        return None
    return Art(images[0].attrib["src"], images[0].get("alt", ""))


def _starts_with_blurb(block: Block, longest: int) -> bool:
    if block.heading is not None or block.picture is not None or block.in_columns:
        return False
    first = block.text[:1]
    return any(p.tag == "p" and not leads_on(p) for p in first) and _length(first) <= longest


def _length(elements: list[Element]) -> int:
    return sum(len("".join(each.itertext()).strip()) for each in elements)
