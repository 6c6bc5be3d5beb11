"""Takes the layers that were switched off out of a drawing, such as a map's notes."""

import re
from xml.dom import minidom

_NOT_DISPLAYED = re.compile(r"(?<![\w-])display\s*:\s*none")
_RULE = re.compile(r"([^{}]*+)(?:\{([^{}]*+)\})?")
_MAY_CHANGE = re.compile(r"<(?:script|set|animate)\b|\son\w+=|@media|:(?:hover|target|focus)")


def without_hidden_layers(document: minidom.Document) -> bool:
    """Returns whether there were any. A layer stays if the drawing can show it, or uses a part."""
    text = document.toxml()
    if "none" not in text or _MAY_CHANGE.search(text):
        return False
    used, hiding = set(re.findall(r"#([\w.:-]+)", text)), _hiding_selectors(document)
    is_changed = False
    waiting: list[minidom.Node] = [*document.childNodes]
    while waiting:
        if not isinstance(node := waiting.pop(), minidom.Element):
            continue
        if not (node.localName == "g" and _is_off(node, hiding)):
            waiting += node.childNodes
        elif node.parentNode and not _is_used(node, used):
            node.parentNode.removeChild(node)
            is_changed = True
    return is_changed


def _hiding_selectors(document: minidom.Document) -> set[str]:
    """Illustrator switches a layer off with a class."""
    styles = (each for style in document.getElementsByTagName("style") for each in style.childNodes)
    rules = _RULE.findall("".join(each.nodeValue or "" for each in styles))
    hiding = (selectors for selectors, body in rules if _NOT_DISPLAYED.search(body))
    return {each.strip() for selectors in hiding for each in selectors.split(",")}


def _is_off(layer: minidom.Element, hiding: set[str]) -> bool:
    if "display" in (style := layer.getAttribute("style")):
        return bool(_NOT_DISPLAYED.search(style))
    classes = {f".{each}" for each in layer.getAttribute("class").split()}
    return layer.getAttribute("display") == "none" or bool(classes & hiding)


def _is_used(layer: minidom.Element, used: set[str]) -> bool:
    parts = (layer, *layer.getElementsByTagName("*"))
    return any(each.getAttribute("id") in used or each.localName == "style" for each in parts)
