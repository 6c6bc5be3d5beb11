"""What the layout asks of every part. Lengths are in millimetres."""

from dataclasses import dataclass
from typing import Any, ClassVar

from markupsafe import Markup

from wardenpress.model.print.sheet import Part
from wardenpress.render.sheet.parts.ruler import (
    LABEL_LINE,
    LABEL_TYPE,
    SMALL_LINE,
    SMALL_TYPE,
    Ruler,
)

View = dict[str, Any]

_UNDER_HEAD, _BEFORE_HINT = 0.8, 2.0


@dataclass
class Shape:
    """A part with its words, which knows the room that it needs. A kind of part is a subclass."""

    part: Part
    ruler: Ruler
    hint: Markup
    content: Markup
    """The HTML of a picture, a text, a table or a section."""
    values: tuple[str, ...]

    usual_share: ClassVar[float] = 3
    inset: ClassVar[float] = 0
    """The room that its frame takes on each side."""
    label_size: ClassVar[float] = LABEL_TYPE
    label_line: ClassVar[float] = LABEL_LINE

    @property
    def share(self) -> float:
        """Its claim on the width of its row."""
        return self.usual_share * self.part.width

    @property
    def stretch(self) -> float:
        """Its claim on the height that is left when every part has its comfortable height."""
        return 0

    @property
    def value(self) -> str:
        return "".join(self.values)

    @property
    def heading(self) -> str:
        return self.part.label

    def least_width(self) -> float:
        words = self.heading.split()
        label = max((self.ruler.label_width(each, self.label_size) for each in words), default=0)
        hint = min(self.ruler.width(self.hint.striptags(), SMALL_TYPE), 30)
        return max(label, hint, self.body_width()) + 2 * self.inset

    def least_height(self, width: float) -> float:
        inner = width - 2 * self.inset
        return self._head(inner) + self.body_height(inner) + 2 * self.inset

    def slack(self, width: float) -> float:
        """How much taller it would like to be."""
        return 0

    def body_width(self) -> float:
        return 30

    def body_height(self, width: float) -> float:
        raise NotImplementedError

    def body(self, width: float, height: float) -> View:
        """What its macro needs, to fill this room under the label."""
        return {}

    def halves(self) -> "list[Shape]":
        """Two smaller parts that take its place if it is taller than a page, or none."""
        return []

    def view(self, width: float, height: float) -> View:
        inner = width - 2 * self.inset
        head = self._head(inner)
        room = height - 2 * self.inset - head
        return {
            "part": self.part,
            "hint": self.hint,
            "content": self.content,
            "value": self.value,
            "width": width,
            "height": height,
            "head": head,
            "room": room,
            "is_framed": bool(self.inset),
            **self.body(inner, room),
        }

    def _head(self, width: float) -> float:
        """The height of the label and the hint, which share a line if they can."""
        ruler, hint = self.ruler, self.hint.striptags()
        if not (self.heading or hint):
            return 0
        together = ruler.label_width(self.heading, self.label_size) + ruler.width(hint, SMALL_TYPE)
        if not self.inset and together + _BEFORE_HINT <= width:
            return self.label_line + _UNDER_HEAD
        label = ruler.label_lines(self.heading, width, self.label_size) * self.label_line
        below = len(ruler.wrap(hint, width, SMALL_TYPE)) * SMALL_LINE
        return label + below + (1.2 if hint and not self.inset else 0) + _UNDER_HEAD
