"""Raw HTML, cut into single tags. What only looks like a tag, as `<the ferryman>` does, is text.

Links and images become the same tokens as in Markdown, so they are checked and never fetched.
The other tags are cleaned when the page is rendered.
"""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.problems import report
from wardenpress.markup.tables.pipes import line_at

KEPT = frozenset(
    """abbr b bdi bdo big blockquote br caption center cite code col colgroup dd del details dfn div
    dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i ins kbd li mark ol p pre q rp rt ruby s samp
    small span strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul var
    wbr""".split()  # noqa: SIM905
)
_UNWRAPPED = frozenset(
    """a address article aside body button fieldset font footer form head header html img label
    legend link main meta nav noscript picture section source textarea""".split()  # noqa: SIM905
)
_LEFT_OUT = frozenset(
    "audio canvas embed iframe input math object script select style svg template video".split()  # noqa: SIM905
)
_NEEDS_NO_END = frozenset("br center col dd div dt hr li p td th tr wbr".split())  # noqa: SIM905
_FLAGS = frozenset(
    """allowfullscreen async autoplay checked controls crossorigin defer disabled download hidden
    loop markdown muted nowrap open readonly required reversed seamless selected""".split()  # noqa: SIM905
)
_ATTRIBUTE = re.compile(r"""([^\s"'<>/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+)))?""")
_TAG = re.compile(r"""<(/?)([A-Za-z][A-Za-z0-9]*)(?=[\s/>])((?:"[^"<]*"|'[^'<]*'|[^"'<>])*+)>""")
_PIECE = re.compile(rf"<!--(?:.*?-->|.*)|{_TAG.pattern}", re.DOTALL)
_HOLDS_MARKDOWN = re.compile(r"""</?(?:details|summary)\b|<[^<>]*\smarkdown(?!=["']?0)""", re.I)


def tags_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.at("html_block", _block, {"alt": ["paragraph", "reference", "blockquote"]})


def _block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.src[state.bMarks[start] + state.tShift[start]] != "<":
        return False
    line = line_at(state, start)
    tag = _TAG.match(line)
    if (tag and not _is_tag(tag, state.env)) or line.startswith("<?"):
        return False
    if line.startswith("<!--") and state.env["last_comment_end"] < state.bMarks[start]:
        return False
    if not tag and not line.startswith("<!--") and not _is_known(re.split(r"[^\w-]", line[1:])[0]):
        return False
    if tag and _HOLDS_MARKDOWN.match(line) and ("<summary" not in line or "</summary" in line):
        end = start + 1
    elif tag and "<summary" in line:
        lines = range(start, min(end, start + 9))
        end = next((i + 1 for i in lines if "</summary" in line_at(state, i)), end)
    return rules_block.html_block(state, start, end, silent)


def _is_known(name: str) -> bool:
    return any(name.lower() in names for names in (KEPT, _UNWRAPPED, _LEFT_OUT))


def _is_tag(tag: re.Match[str], env: Any) -> bool:
    name = tag[2].lower()
    if not _is_known(name):
        return False
    if tag[1]:
        return name in KEPT or name in env["opened"]
    if "=" in tag[3]:
        return True
    words = set(tag[3].lower().replace("/", " ").split())
    return words <= _FLAGS and (name in _NEEDS_NO_END or name in env["closed"])


def index_tags(text: str) -> dict[str, Any]:
    """Facts about the whole page that help to tell a real tag from text in angle brackets."""
    return {
        "opened": {name.lower() for name in re.findall(r"<([A-Za-z]\w*)", text)},
        "closed": {name.lower() for name in re.findall(r"</([A-Za-z]\w*)", text)},
        "last_comment_end": text.rfind("-->"),
    }


def split_html(html: str) -> Iterator[Token]:
    """An HTML block, as the tokens that the same HTML would give within a paragraph."""
    start = 0
    for match in _PIECE.finditer(html):
        yield from _text(html, start, match.start())
        yield Token("html_inline", "", 0, map=[match.start()], content=match[0])
        start = match.end()
    yield from _text(html, start, len(html))


def _text(html: str, start: int, end: int) -> Iterator[Token]:
    for line in html[start:end].splitlines(keepends=True):
        yield Token("text", "", 0, map=[start], content=unescape(line))
        start += len(line)


def filter_tags(tokens: list[Token], env: Any, line: int) -> list[Token]:
    """Turns links, images and non-tags into ordinary tokens. Only allowed tags stay as HTML."""
    kept: list[Token] = []
    skipping = ""
    in_link = False
    last_end = {t.content.lower(): i for i, t in enumerate(tokens) if t.type == "html_inline"}
    for index, token in enumerate(tokens):
        is_html = token.type == "html_inline"
        if skipping or (is_html and token.content.startswith("<!--")):
            skipping = "" if is_html and token.content.lower() == skipping else skipping
            continue
        tag = _TAG.fullmatch(token.content) if is_html else None
        if not (tag and _is_tag(tag, env)):
            token.type = "text" if is_html else token.type
            kept.append(token)
            continue
        name, values = tag[2].lower(), _attributes(tag[3])
        if name in _LEFT_OUT and not tag[1]:
            skipping = f"</{name}>" if last_end.get(f"</{name}>", 0) > index else ""
            kept += _leave_out(name, values.get("src", ""), env, line)
            continue
        if name == "a":
            kept += [Token("link_close", "a", -1)] * in_link
            if in_link := "href" in values:
                kept.append(Token("link_open", "a", 1, {"href": values["href"]}, token.map))
        elif name == "img" and "src" in values:
            shown: dict[str, Any] = {key: values[key] for key in ("src", "width") & values.keys()}
            kept.append(Token("image", "img", 0, shown, token.map, content=values["alt"]))
        elif name == "br":
            kept.append(Token("hardbreak", "br", 0))
        elif name in KEPT:
            token.tag = name
            kept.append(token)
        if anchor := values.get("id") or (name == "a" and values.get("name")):
            kept.append(Token("anchor", "a", 0, attrs={"id": anchor}))
    return kept + [Token("link_close", "a", -1)] * in_link


def _attributes(text: str) -> dict[str, str]:
    found = {name.lower(): unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(text)}
    return {"alt": "", **found}


def _leave_out(name: str, address: str, env: Any, line: int) -> list[Token]:
    hint = "A page holds only text, links and images. Styles and scripts go in templates/."
    if name == "script" or not address:
        report(env, Code.LEFT_OUT, f"<{name}> is left out", line, hint)
        return []
    report(env, Code.LEFT_OUT, f"<{name}> is shown as a link", line, hint)
    text = Token("text", "", 0, content=address)
    return [Token("link_open", "a", 1, {"href": address}), text, Token("link_close", "a", -1)]
