import json

import pytest
import yaml
from jsonschema import Draft201909Validator

from wardenpress.read import screen, settings
from wardenpress.read.journey import choices as journey_choices
from wardenpress.read.journey import file as journey
from wardenpress.read.journey import sheet
from wardenpress.read.journey import steps as journey_steps
from wardenpress.read.source import kind_of
from wardenpress.read.table import file as table
from wardenpress.read.table.variants import STREAK_KEYS, VARIANT_KEYS
from wardenpress.starter import source_files, support_files

SCHEMAS = {
    path.name.partition(".")[0]: json.loads(path.read_text("utf-8"))
    for name, path in support_files().items()
    if name.startswith(".schemas/")
}
KEYS = {
    "table": table.KEYS,
    "table.streak": STREAK_KEYS,
    "table.variant": VARIANT_KEYS,
    "settings": settings.KEYS,
    "settings.rule_set": settings.RULE_SET_KEYS,
    "screen": screen.KEYS,
    "screen.panel": screen.PANEL_KEYS,
    "journey": journey.KEYS,
    "journey.watch": journey.WATCH_KEYS,
    "journey.action": journey.ACTION_KEYS,
    "journey.task": journey.TASK_KEYS,
    "journey.forecast": journey.FORECAST_KEYS,
    "journey.choice": journey_choices.CHOICE_KEYS,
    "journey.option": journey_choices.OPTION_KEYS,
    "journey.counter": journey_choices.COUNTER_KEYS,
    "journey.mark": journey_choices.MARK_KEYS,
    "journey.trait": journey_choices.TRAIT_KEYS,
    "journey.reading": journey_choices.READING_KEYS,
    "journey.step": journey_steps.STEP_KEYS,
    "journey.answer": journey_steps.ANSWER_KEYS,
    "journey.sheet": sheet.KEYS,
    "journey.day_column": sheet.DAY_KEYS,
    "journey.watch_column": sheet.WATCH_KEYS,
}
WORDS = {
    ("table", "read"): table.READINGS,
    ("screen", "orientation"): screen.ORIENTATIONS,
    ("journey", "kind"): journey.KINDS,
    ("journey.counter", "for"): journey_choices.OWNERS,
    ("journey.counter", "lasts"): journey_choices.LIFETIMES,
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


def test_they_have_the_keys_and_words_that_the_readers_take():
    assert {k: set(v) for k, v in PROPERTIES.items()} == {k: set(v) for k, v in KEYS.items()}
    assert {place: tuple(PROPERTIES[place[0]][place[1]]["enum"]) for place in WORDS} == WORDS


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
        ("journey", "kind: hexcrawl\nwatches: [Day]\nactions: {go: {steps: [{mvoe: 1}]}}"),
    ],
)
def test_a_mistake_is_caught(kind, text):
    assert faults(kind, text)
