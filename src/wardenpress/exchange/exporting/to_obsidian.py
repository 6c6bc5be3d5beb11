"""Notes for Obsidian's Dice Roller plug-in: one for each table."""

import re

from wardenpress.dice import OPEN, Dice, odds_of, parse_dice
from wardenpress.dice.ranges import intersect
from wardenpress.exchange.exporting.flat import (
    WORD_JOINER,
    FlatTable,
    FormatTag,
    Losses,
    RichText,
    TableLink,
    as_one_text,
)
from wardenpress.exchange.formula import DICE_ROLLER, formula

_BLOCK = "table"
_DIGIT_DICE = {formula(parse_dice(name), DICE_ROLLER): f"1{name}%" for name in ("d66", "d666")}
_MARKS = {"em": "*", "strong": "**", "s": "~~", "code": ""}
# Beyond Markdown's own marks: tags, maths, block ids, highlights and comments.
_NEEDS_ESCAPE = re.compile(r"[\\`*_\[\]<&|~$^]|#(?=\S*[^\d\s])|(?<==)=|(?<=%)%")
# The plug-in puts a nested result in with JavaScript's replace(), which acts on $' and $`.
_REPLACEMENT_PATTERN = re.compile(r"\$(?='|$)")


def to_obsidian(flats: list[FlatTable], losses: Losses, heading: str) -> dict[str, str]:
    return {f"{flat.name}.md": _note(flat, heading, losses) for flat in flats}


def _note(flat: FlatTable, heading: str, losses: Losses) -> str:
    if flat.is_unique:
        losses.add(flat.table, flat.repeats_lost)
    # The plug-in reads only the digits of a range, so every total has to be positive.
    shift = max(0, 1 - odds_of(flat.dice).totals[0])
    read = [intersect(entry.spans, ((1 - shift, OPEN),)) for entry in flat.entries]
    spans = sorted((span, index) for index, each in enumerate(read) for span in each)
    if not all(read):
        losses.add(flat.table, "rows below the lowest roll of its dice are left out")
    if shift:
        losses.add(flat.table, f"its roll and ranges are raised by {shift}, with the same odds")
    dice = flat.dice._replace(constant=flat.dice.constant + shift)
    rows = [f"| dice: {_formula(dice)} | {_markdown((heading,))} |", "| --- | --- |"]
    for (low, high), index in spans:
        label = f"{low + shift}" if low == high else f"{low + shift}-{high + shift}"
        rows.append(f"| {label} | {_markdown(flat.entries[index].wording) or '—'} |")
    blocks = [
        f"---\nwardenpress: {flat.name}\n---",
        f"# {_markdown((flat.title,))}",
        _markdown((TableLink(flat.name, flat.title),)),
        "\n".join(rows),
        f"^{_BLOCK}",
        *(_markdown(note) for note in (*flat.notes, flat.credit) if note),
    ]
    return "\n\n".join(blocks) + "\n"


def _formula(dice: Dice) -> str:
    text = formula(dice, DICE_ROLLER)
    return _DIGIT_DICE.get(text, text)


def _markdown(wording: RichText) -> str:
    """Code is written as plain text, since the plug-in would run a span that starts `dice:`."""
    text = ""
    for part in as_one_text(wording):
        if isinstance(part, str):
            run = re.sub(r"\s*\n\s*", "<br>", _NEEDS_ESCAPE.sub(r"\\\g<0>", part))
            run = _REPLACEMENT_PATTERN.sub(rf"\g<0>{WORD_JOINER}", run)
            text += run.replace("\\`dice", f"\\`{WORD_JOINER}dice")
        elif isinstance(part, FormatTag) and part.tag == "a":
            address = part.href.replace("(", "%28").replace(")", "%29")
            text = re.sub(r"!\Z", r"\\!", text) + "[" if part.opens else f"{text}]({address})"
        elif isinstance(part, FormatTag):
            text += _MARKS[part.tag]
        elif isinstance(part, Dice | TableLink):
            roll = _formula(part) if isinstance(part, Dice) else f"[[{part.name}^{_BLOCK}]]"
            # Two spans that touch would be read as one.
            text += f"{WORD_JOINER if text.endswith('`') else ''}`dice: {roll}`"
    return text.strip()
