"""Shares one computed style among more elements, and fills in unset properties directly."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from typing import Any

from weasyprint import css
from weasyprint.css import PHYSICAL_FUNCTIONS, computed_values
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.svg import utils as svg_utils

_compute = css.ComputedStyle.__missing__
_start, _start_anonymous = css.ComputedStyle.__init__, css.AnonymousStyle.__init__
_parse_colour = computed_values.parse_color
_parse_colour_name = lru_cache(_parse_colour)
_drawing_colour = svg_utils.color
_find_attributes = css.find_style_attributes
_set_styles = css.StyleFor.set_computed_styles

_STYLE_ATTRIBUTE = (1, 0, 0)
_SET_APART = ("first-letter", "first-line")
"""Layout changes the styles of these pseudo-elements."""
_SPECIAL = ("display", "float", "position", "page", "text_decoration_")
_SET_BY = {
    name: frozenset(
        [name, *(logical(block="ttb", inline=way) for way in ("ltr", "rtl") if logical)]
    )
    for name in INITIAL_VALUES
    for logical in [PHYSICAL_FUNCTIONS.get(name)]
    if not name.startswith(_SPECIAL) and (name in INHERITED or name not in INITIAL_NOT_COMPUTED)
}
"""For each property that is simply inherited or initial unless it is declared, what declares it."""
_INITIAL = {name: INITIAL_VALUES[name] for name in _SET_BY if name not in INITIAL_NOT_COMPUTED}
_NEVER_INHERITED = {name: value for name, value in _INITIAL.items() if name not in INHERITED}
_SETS: dict[str, list[str]] = {}
"""The reverse of `_SET_BY`."""
for _name in _INITIAL:
    for _declared in _SET_BY[_name]:
        _SETS.setdefault(_declared, []).append(_name)


def start_style(style: Any, parent: Any, cascaded: Any, pseudo_type: Any, *rest: Any) -> None:
    """Most properties are declared neither here nor above, and are filled in all at once."""
    _start(style, parent, cascaded, pseudo_type, *rest)
    above = frozenset() if parent is None else getattr(parent, "declared", None)
    if above is None or pseudo_type in _SET_APART:
        return
    own = [name for declared in cascaded for name in _SETS.get(declared, ())]
    style.declared = above.union(INHERITED.intersection(own))
    style.update(_INITIAL)
    for name in (*above, *own):
        style.pop(name, None)


def start_anonymous_style(style: Any, parent: Any) -> None:
    style.update(_NEVER_INHERITED)
    _start_anonymous(style, parent)


@contextmanager
def left_unfilled() -> Iterator[None]:
    """A filled style takes about 6 kB, and a book has many thousands, most of them hardly read."""
    computed, anonymous = css.ComputedStyle, css.AnonymousStyle
    before = computed.__init__, anonymous.__init__
    computed.__init__, anonymous.__init__ = _start, _start_anonymous
    try:
        yield
    finally:
        computed.__init__, anonymous.__init__ = before


def parse_color(value: Any, schemes: Any = None) -> Any:
    is_name = isinstance(value, str) and isinstance(schemes, str | None)
    return (_parse_colour_name if is_name else _parse_colour)(value, schemes)


def drawing_colour(text: Any) -> Any:
    """A drawing multiplies its opacity into the colour, which must not be the remembered one."""
    return copy(_drawing_colour(text))


def compute(style: Any, name: str) -> Any:
    names, parent = _SET_BY.get(name), style.parent_style
    if names is None or parent is None or not style.cascaded.keys().isdisjoint(names):
        return _compute(style, name)
    value = style[name] = parent[name] if name in INHERITED else INITIAL_VALUES[name]
    return value


def find_style_attributes(*arguments: Any) -> Iterator[Any]:
    """Elements share a style only if their `style` attributes were parsed into the same objects."""
    parsed: dict[str, Any] = {}
    for specificity, element, declarations, base in _find_attributes(*arguments):
        if specificity == _STYLE_ATTRIBUTE:
            declarations = parsed.setdefault(element.get("style"), declarations)
        yield specificity, element, declarations, base


def set_computed_styles(
    styles: Any, element: Any, parent: Any, root: Any = None, pseudo_type: Any = None, **rest: Any
) -> None:
    """Elements that share a style share those of their markers and generated text too."""
    if pseudo_type is None or pseudo_type in _SET_APART or parent is not element:
        _set_styles(styles, element, parent, root, pseudo_type, **rest)
        return
    key, computed = (element, pseudo_type), styles.get_computed_styles()
    known = vars(computed[element, None]).setdefault("pseudo_styles", {})
    if pseudo_type in known and known[pseudo_type].cascaded == styles.get_cascaded_styles()[key]:
        computed[key] = known[pseudo_type]
    else:
        _set_styles(styles, element, parent, root, pseudo_type, **rest)
        known[pseudo_type] = computed[key]


SHORTCUTS = (
    (css.ComputedStyle, "__init__", start_style),
    (css.AnonymousStyle, "__init__", start_anonymous_style),
    (computed_values, "parse_color", parse_color),
    (svg_utils, "color", drawing_colour),
    (css.ComputedStyle, "__missing__", compute),
    (css, "find_style_attributes", find_style_attributes),
    (css.StyleFor, "set_computed_styles", set_computed_styles),
)
