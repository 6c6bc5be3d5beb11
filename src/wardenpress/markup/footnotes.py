"""Footnotes: `[^name]` with its text elsewhere, and `^[the text in place]`."""

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin


def footnotes_plugin(parser: MarkdownIt) -> None:
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    parser.inline.ruler.after("image", "note_in_place", _note_in_place)
    parser.core.ruler.push("footnotes", _move_to_end)


def _note_in_place(state: StateInline, silent: bool) -> bool:
    """Adds the note's blocks to `env["waiting"]`, as if it had been written at the page's foot."""
    if not state.src.startswith("^[", state.pos) or state.src.startswith("^[[", state.pos):
        return False
    end = parseLinkLabel(state, state.pos + 1)
    if end < 0 or state.src[end + 1 : end + 2] == "(":
        return False
    if not silent:
        notes = state.env.setdefault("footnotes", {})
        number = len(notes.setdefault("list", {}))
        # A label that an author writes has no space.
        label = f"note {number}"
        notes["list"][number] = {"label": label, "count": 1}
        notes.setdefault("refs", {})[f":{label}"] = number
        state.push("footnote_ref", "", 0).meta = {"id": number, "subId": 0, "label": label}
        line = state.env["line"]
        state.env["waiting"] += [
            Token("footnote_reference_open", "", 1, meta={"label": label}),
            Token("paragraph_open", "p", 1, level=1),
            Token("inline", "", 0, map=[line], level=2, content=state.src[state.pos + 2 : end]),
            Token("paragraph_close", "p", -1, level=1),
            Token("footnote_reference_close", "", -1),
        ]
    state.pos = end + 1
    return True


def _move_to_end(state: StateCore) -> None:
    """Keeps even the footnotes that nothing refers to."""
    body: list[Token] = []
    notes: list[list[Token]] = []
    into = [body]
    for token in state.tokens:
        if token.type == "footnote_reference_open":
            into.append([])
            notes.append(into[-1])
        into[-1].append(token)
        if token.type == "footnote_reference_close":
            into.pop()
    if notes:
        numbers = state.env["footnotes"]["refs"]
        for note in notes:
            number = numbers.pop(f":{note[0].meta['label']}", -1)
            note[0].meta["number"] = number + 1
        notes.sort(key=lambda note: (not note[0].meta["number"], note[0].meta["number"]))
        body.append(Token("footnotes_open", "ol", 1))
        body += [token for note in notes for token in note]
        body.append(Token("footnotes_close", "ol", -1))
    state.tokens = body
