"""The JSON Schema of a file, from its declared keys."""

import re
from typing import Any

from wardenpress.read.yaml.keys import Keys, Schema


def json_schema(keys: type[Keys], title: str) -> Schema:
    """Builds the schema for a file. The docstring of `keys` becomes its description."""
    definitions: dict[str, Schema] = {}

    def resolved(part: Any) -> Any:
        if isinstance(part, list):
            return [resolved(each) for each in part]
        if isinstance(part, dict):
            return {k: reference(v) if k == "$ref" else resolved(v) for k, v in part.items()}
        return part

    def reference(target: Any) -> str:
        section = target if isinstance(target, type) else target()
        name = re.sub(r"\B(?=[A-Z])", "_", section.__name__.removesuffix("Keys")).lower()
        if name not in definitions:
            # The name is reserved first, because a section may contain itself.
            definitions[name] = {}
            definitions[name] = resolved(_object(section))
        return f"#/$defs/{name}"

    return {
        "$schema": "https://json-schema.org/draft/2019-09/schema",
        "title": title,
        "description": keys.__doc__,
        **resolved(_object(keys)),
        "$defs": definitions,
    }


def _object(keys: type[Keys]) -> Schema:
    required = [name for name, key in keys.declared.items() if key.required]
    either = [{"required": [name]} for name in keys.needs_one_of]
    return {
        "type": "object" if required or either else ["object", "null"],
        "properties": {
            name: {"description": key.description, **key.value_type.schema}
            for name, key in keys.declared.items()
        },
        "required": required,
        **({"anyOf": either} if either else {}),
        "additionalProperties": False,
    }
