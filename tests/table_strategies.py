"""Random tables, as the text of a YAML file, for the round-trip tests."""

import json

from hypothesis import strategies as st

from wardenpress.dice import format_spans, odds_of, parse_dice

HOSTILE = [
    *("No", "08", "1:30", "+1", "null", "~", "-", "- x", "--- x", "...", "? x", "=", "<<", "a,b"),
    *("Room #3", "#3", "*Ambush*", "Roll: twice", "end:", "{{ 7*7 }}", "!Boom", "&more", ">=9"),
    *("<the ferryman>", "</script>", "a | b", "[x]", "[[1d6]]", "@UUID[Actor.x]{y}", "%x", "`"),
    *("it's", '"so"', "back\\slash", " --", "--", "<%%91%%>", "@{x|y}", "$5", "&amp;", "_", "]"),
    *("Погода", "\U0001f409", "\n", "\t", "\x85", "\u2028", "\ufeff", "\xa0", "\x1b", " ", "\\"),
]
DICE = ["d6", "2d6", "d66", "d%", "d10", "4d6kh3", "2d20kl1", "d6-3", "2d6-1d4", "3d6x10", "d066"]

hostile_text = st.lists(
    st.sampled_from(HOSTILE) | st.text(st.characters(codec="utf-8"), max_size=4), max_size=4
).map("".join)


def quoted(value):
    """JSON is YAML, once nothing but printable characters is left unescaped."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in text)


@st.composite
def dice_tables(draw, cells, most_columns=1):
    """A complete table on any kind of dice. `cells` makes a cell's text from its row's number."""
    columns = ["A", "B: b", "No"][: draw(st.integers(1, most_columns))]
    lines = [f"columns: {quoted(columns)}"] if columns[1:] else []

    def row(number):
        texts = [draw(cells(number)) for _ in columns]
        return quoted(texts if columns[1:] else texts[0])

    kind = draw(st.sampled_from(["ranged", "ranged", "ranged", "listed", "weighted"]))
    if kind == "listed":
        return "\n".join(
            [*lines, "rows:", *(f"- {row(n)}" for n in range(draw(st.integers(2, 7))))]
        )
    if kind == "weighted" and not columns[1:]:
        weights = draw(st.lists(st.sampled_from([1, 2, 7, 0.5, 33]), min_size=2, max_size=5))
        rows = (f"  ? {row(n)}\n  : {weight}" for n, weight in enumerate(weights))
        return "\n".join([*lines, "roll: weighted", "rows:", *rows])

    roll, zero_based = draw(st.sampled_from(DICE)), draw(st.booleans())
    totals = list(odds_of(parse_dice(roll, zero_based)).totals)
    cuts = sorted(draw(st.sets(st.integers(1, len(totals) - 1), min_size=1, max_size=5)))
    spans = [
        (totals[a], totals[b - 1]) for a, b in zip([0, *cuts], [*cuts, len(totals)], strict=True)
    ]
    labels = [format_spans([span]) for span in spans]
    ends = draw(st.sampled_from(["closed", "open", "clamped", "wrapped"]))
    if ends == "open":
        labels[0], labels[-1] = f"{spans[0][1]} or less", f"{spans[-1][0]}+"
    elif ends == "clamped" and roll not in ("d66", "3d6x10"):
        lines += ["clamp: true", f"modifier: {draw(st.sampled_from([[-3, 0], [0, 2], [-1, 1]]))}"]
    elif ends == "wrapped" and labels[2:]:
        labels[0] += f", {labels.pop()}"
    rows = (f"  {quoted(label)}: {row(n)}" for n, label in enumerate(labels))
    return "\n".join([*lines, f"roll: {roll}", f"zero_based: {zero_based}", "rows:", *rows])
