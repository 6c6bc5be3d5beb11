"""Takes the comments out of an HTML or SVG file, and what a drawing program keeps for itself."""

import base64
import codecs
import re
from contextlib import suppress
from urllib.parse import unquote
from xml.dom import XMLNS_NAMESPACE, minidom
from xml.parsers.expat import ExpatError

from wardenpress.read.copies.layers import without_hidden_layers
from wardenpress.read.copies.pictures import clean_picture

_ATTRIBUTES = r"""(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?+)*+>?"""
# Python's HTML parser cannot give a file back as it was typed. Tags and scripts are matched here
# only so that a `<!--` within one is passed over.
_HTML = re.compile(
    r"(?P<comment><!--(?:-?>|.*?(?:--!?>|\Z))"
    rf"|<metadata(?=[\s>]){_ATTRIBUTES}(?:(?<=/>)|.*?(?:</metadata>|\Z)))"
    rf"|(?P<style><style(?=[\s>]){_ATTRIBUTES})(?P<css>.*?)(?=</style|\Z)"
    rf"|<(?P<raw>script|textarea)(?=[\s>]){_ATTRIBUTES}(?:(?<=/>)|.*?(?=</(?P=raw)|\Z))"
    rf"|<[a-z]{_ATTRIBUTES}",
    re.DOTALL | re.IGNORECASE,
)
_CSS = re.compile(
    r"""("(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|url\([^"')]*+)|/\*.*?(?:\*/|\Z)""", re.DOTALL
)
_EMBEDDED = re.compile(
    r"(data:image/(?P<kind>[\w+.-]+);base64,)((?:[\w+/=\s]|&#(?:1[03]|x[aAdD]);|%[0-9A-F]{2})++)"
    r"""(?=["')]|\Z)"""
)
_LINE_END = re.compile(r"&#\w+;")
_STANDARD = "http://www.w3.org/"
_DIAGRAM = "content"
"""Where draw.io keeps the whole diagram, with its hidden layers."""
_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def clean_html(data: bytes) -> bytes:
    # Latin-1 gives back every byte as it was, whichever narrow encoding the file is in.
    encoding = _WIDE.get(data[:2], "latin-1")
    text = _HTML.sub(_without_comment, data.decode(encoding, "replace"))
    return _EMBEDDED.sub(_clean_embedded, text).encode(encoding)


def clean_svg(data: bytes) -> bytes:
    try:
        document = minidom.parseString(data)
        is_changed = without_hidden_layers(document) | _clean_drawing(document)
        return document.toxml("utf-8") if is_changed else data
    except (ExpatError, ValueError, LookupError, RecursionError):
        # No browser draws it, but its text can still be read.
        return clean_html(data)


def _without_comment(found: re.Match[str]) -> str:
    if found["style"]:
        return found["style"] + _CSS.sub(r"\1", found["css"])
    return "" if found["comment"] else found[0]


def _clean_embedded(found: re.Match[str]) -> str:
    with suppress(ValueError):
        data = base64.b64decode(unquote(_LINE_END.sub("", found[3])) + "==")
        cleaned = clean_svg(data) if found["kind"] == "svg+xml" else clean_picture(data)
        if cleaned != data:
            return found[1] + base64.b64encode(cleaned).decode()
    return found[0]


def _clean_drawing(parent: minidom.Document | minidom.Element) -> bool:
    """Returns whether there was anything to remove."""
    kept = [node for node in parent.childNodes if not _is_unseen(node)]
    is_changed = len(kept) < len(parent.childNodes)
    parent.childNodes[:] = kept  # type: ignore[assignment]
    for node in kept:
        if isinstance(node, minidom.Element):
            is_changed |= _clean_attributes(node) | _clean_drawing(node)
        elif isinstance(node, minidom.Text) and parent.localName == "style":
            before, node.data = (
                node.data,
                _EMBEDDED.sub(_clean_embedded, _CSS.sub(r"\1", node.data)),
            )
            is_changed |= node.data != before
    return is_changed


def _clean_attributes(element: minidom.Element) -> bool:
    before = element.attributes.items()
    for each in list(element.attributes.values()):
        namespace = each.value if each.namespaceURI == XMLNS_NAMESPACE else each.namespaceURI
        if each.name == _DIAGRAM or (each.name != "xmlns" and _is_an_editors(namespace)):
            element.removeAttributeNode(each)
        elif "base64," in each.value:
            each.value = _EMBEDDED.sub(_clean_embedded, each.value)
    return element.attributes.items() != before


def _is_unseen(node: minidom.Node) -> bool:
    if isinstance(node, minidom.Element):
        return node.localName == "metadata" or _is_an_editors(node.namespaceURI)
    if isinstance(node, minidom.ProcessingInstruction):
        return node.target != "xml-stylesheet"
    # The parser has filled in whatever the document type defined.
    return isinstance(node, minidom.Comment | minidom.DocumentType)


def _is_an_editors(namespace: str | None) -> bool:
    return bool(namespace and not namespace.startswith(_STANDARD))
