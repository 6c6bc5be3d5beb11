"""Notes for Obsidian's Dice Roller and Randomness plug-ins: one for each table."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from wardenpress.dice import OPEN, Dice, format_spans, odds_of
from wardenpress.dice.ranges import intersect, widen
from wardenpress.exchange.exporting.flat import (
    WORD_JOINER,
    FlatRow,
    FlatTable,
    FormatTag,
    Losses,
    RichText,
    TableLink,
    as_one_text,
    countable,
    on_one_die,
)
from wardenpress.exchange.formula import DICE_ROLLER, formula
from wardenpress.markup.anchors import UniqueNames
from wardenpress.markup.text.secret_marks import SPAN_CLOSING, SPAN_OPENING
from wardenpress.model.row_odds import ways

_BLOCK = "table"
# Under any other header, Randomness gives each row an equal chance.
_is_read_by_range = re.compile(r"\d+d\d+(?:[-+]\d+)?").fullmatch
_MARKS = {"em": "*", "strong": "**", "s": "~~", "code": ""}
# Beyond Markdown's own marks: tags, maths, block ids, highlights, comments and {rolls}.
_NEEDS_ESCAPE = re.compile(r"[\\`*_\[\]{}<&|~$^]|#(?=\S*[^\d\s])|(?<==)=|(?<=%)%")
# The plug-in puts a nested result in with JavaScript's replace(), which acts on $' and $`.
_REPLACEMENT_PATTERN = re.compile(r"\$(?='|$)")


def to_obsidian(flats: list[FlatTable], losses: Losses, heading: str) -> dict[str, str]:
    tables = {flat.name: _with_plain_dice(flat, losses) for flat in flats}
    return {f"{name}.md": _note(flat, tables, heading) for name, flat in tables.items()}


def _with_plain_dice(flat: FlatTable, losses: Losses) -> FlatTable:
    """The same odds, with dice that both plug-ins read, and only positive totals."""
    if flat.is_unique:
        losses.add(flat.table, flat.repeats_lost)
    if _is_read_by_range(formula(flat.dice, DICE_ROLLER)):
        if shift := max(0, 1 - odds_of(flat.dice).totals[0]):
            losses.add(flat.table, f"its roll and ranges are raised by {shift}, with the same odds")
        dice = flat.dice._replace(constant=flat.dice.constant + shift)
        spans = [intersect(widen(e.spans, (shift, shift)), ((1, OPEN),)) for e in flat.entries]
    else:
        counts = [ways(flat.dice, entry.spans) for entry in flat.entries]
        dice, spans = on_one_die(countable(counts, flat.table, losses))
    if not all(spans):
        losses.add(flat.table, "some rows that only a modifier reaches are left out")
    rows = [FlatRow(own, e.wording) for own, e in zip(spans, flat.entries, strict=True) if own]
    return replace(flat, dice=dice, entries=rows)


def _note(flat: FlatTable, tables: Mapping[str, FlatTable], heading: str) -> str:
    """It ends with a copy of each table that it rolls, since Randomness looks no further."""
    taken = UniqueNames(2, str.casefold)
    block_ids, reached = {flat.name: taken.take(_BLOCK)}, [flat]

    def within(name: str) -> str:
        if name not in block_ids:
            block_ids[name] = taken.take(re.sub(r"[^a-z0-9]+", "-", name).strip("-") or _BLOCK)
            reached.append(tables[name])
        return f"{flat.name}^{block_ids[name]}"

    blocks = [f"---\nwardenpress: {flat.name}\n---"]
    # The list grows while its tables are written.
    for each in reached:
        blocks += [
            f"{'#' if each is flat else '##'} {_markdown((each.title,), within)}",
            _markdown((TableLink(each.name, each.title),), within),
            _pipe_table(each, heading, within),
            f"^{block_ids[each.name]}",
        ]
        if each is flat:
            blocks += (_markdown(note, within) for note in (*flat.notes, flat.credit) if note)
    return "\n\n".join(blocks) + "\n"


def _pipe_table(flat: FlatTable, heading: str, address: Callable[[str], str]) -> str:
    rows = [f"| dice: {formula(flat.dice, DICE_ROLLER)} | {_markdown((heading,), address)} |"]
    rows.append("| --- | --- |")
    spans = ((span, entry.wording) for entry in flat.entries for span in entry.spans)
    for span, wording in sorted(spans, key=lambda pair: pair[0]):
        rows.append(f"| {format_spans([span])} | {_markdown(wording, address) or '—'} |")
    return "\n".join(rows)


def _markdown(wording: RichText, address: Callable[[str], str]) -> str:
    """Code is written as plain text, since the plug-in would run a span that starts `dice:`."""
    text = ""
    for part in as_one_text(wording):
        if isinstance(part, str):
            run = re.sub(r"\s*\n\s*", "<br>", _NEEDS_ESCAPE.sub(r"\\\g<0>", part))
            run = _REPLACEMENT_PATTERN.sub(rf"\g<0>{WORD_JOINER}", run)
            text += run.replace("\\`dice", f"\\`{WORD_JOINER}dice")
        elif isinstance(part, FormatTag) and part.tag == "a":
            href = part.href.replace("(", "%28").replace(")", "%29")
            text = re.sub(r"!\Z", r"\\!", text) + "[" if part.opens else f"{text}]({href})"
        elif isinstance(part, FormatTag) and part.tag == "span":
            text += SPAN_OPENING if part.opens else SPAN_CLOSING
        elif isinstance(part, FormatTag):
            text += _MARKS[part.tag]
        elif isinstance(part, Dice | TableLink):
            roll = (
                formula(part, DICE_ROLLER)
                if isinstance(part, Dice)
                else f"[[{address(part.name)}]]"
            )
            # Two spans that touch would be read as one.
            text += f"{WORD_JOINER if text.endswith('`') else ''}`dice: {roll}`"
    return text.strip()
