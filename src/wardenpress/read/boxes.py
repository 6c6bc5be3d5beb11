"""A row of tick boxes on a sheet."""

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import ValueType
from wardenpress.read.yaml.nodes import Items, Node
from wardenpress.read.yaml.value_types import TEXT, whole_number

_BOX_COUNT = whole_number(1, 1, limits.SHEET_BOXES)


def _read_boxes(reader: FieldReader, node: Node | None) -> tuple[str, ...]:
    """A number of boxes, or a label for each."""
    if not isinstance(node, Items):
        return ("",) * _BOX_COUNT.read(reader, node) if node else ()
    if not 1 <= len(node.items) <= limits.SHEET_BOXES:
        reader.report(Code.BAD_VALUE, node, f"there must be 1 to {limits.SHEET_BOXES} boxes here")
        return ("",)
    return reader.texts(node)


BOXES = ValueType(
    {"anyOf": [_BOX_COUNT.schema, {"type": "array", "items": TEXT.schema}]}, _read_boxes
)
