import json

import pytest
import yaml
from jsonschema import Draft201909Validator

from wardenpress.kinds.registry import kind_of
from wardenpress.starter import source_files, support_files

SCHEMAS = {
    name.removeprefix(".schemas/").partition(".")[0]: json.loads(data)
    for name, data in support_files().items()
    if name.startswith(".schemas/")
}
PROPERTIES = {
    f"{name}.{part}".rstrip("."): shape["properties"]
    for name, schema in SCHEMAS.items()
    for part, shape in {"": schema, **schema["$defs"]}.items()
    if "properties" in shape
}


def faults(kind, text):
    validator = Draft201909Validator(SCHEMAS[kind])
    documents = filter(None, yaml.safe_load_all(text))
    return [error.message for each in documents for error in validator.iter_errors(each)]


@pytest.mark.parametrize("name", SCHEMAS)
def test_each_is_a_valid_schema(name):
    Draft201909Validator.check_schema(SCHEMAS[name])


def test_an_editor_is_told_the_words_bounds_and_defaults():
    assert PROPERTIES["table"]["read"]["enum"] == ["across", "pick", "each"]
    assert PROPERTIES["journey.counter"]["for"]["default"] == "party"
    assert PROPERTIES["journey.step"]["move"]["maximum"] == 100
    assert list(PROPERTIES["journey.trait"]) == ["title", "start", "least", "most"]


def test_every_key_is_described():
    keys = [(name, *pair) for name, shapes in PROPERTIES.items() for pair in shapes.items()]
    assert [(name, key) for name, key, shape in keys if not shape.get("description")] == []


@pytest.mark.parametrize("wilderness", [False, True])
def test_the_shipped_files_are_valid(wilderness):
    found = {
        name: faults(kind_of(name) or "settings", path.read_text("utf-8"))
        for name, path in source_files(wilderness).items()
        if name.endswith(".yaml")
    }
    assert len(found) >= 5
    assert {name: errors for name, errors in found.items() if errors} == {}


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("table", "rolls: d6\nrows: [a, b]"),
        ("table", "title: No rows"),
        ("table", "read: down\nrows: [a, b]"),
        ("screen", "panels: [{title: No blocks}]"),
        ("settings", "accent: red"),
        ("settings", "rule_sets: {fens: {logo: a.png}}"),
        ("table", "rows: [a]\nstreak: {result: a}"),
        ("journey", "kind: hexcrawl\nwatches: [Day]\nactions: {go: Go}\nmarks: {wet: {most: 2}}"),
        ("journey", "kind: hexcrawl\nwatches: [Day]\nactions: {go: {steps: {each: [{mvoe: 1}]}}}"),
        ("journey", "kind: hexcrawl\nwatches: [Day]\nactions: {go: {steps: [{mvoe: 1}]}}"),
    ],
)
def test_a_mistake_is_caught(kind, text):
    assert faults(kind, text)
