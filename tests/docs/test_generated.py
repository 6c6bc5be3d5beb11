"""The manual's tables of keys and limits agree with their declarations."""

from runpy import run_path
from types import SimpleNamespace

import pytest
from support import REPOSITORY

from wardenpress import limits

script = SimpleNamespace(**run_path(str(REPOSITORY / "scripts/update_docs.py")))
PAGES = {path.name: path.read_text("utf-8") for path in sorted(script.DOCS.glob("*.md"))}


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if "generated:" in text])
def test_a_page_is_up_to_date(name):
    assert PAGES[name] == script.updated(PAGES[name]), "Run scripts/update_docs.py."


def test_every_key_is_in_some_table():
    classes = script.key_classes()
    tabled = [classes.get(name) for page in PAGES.values() for name in script.REGION.findall(page)]
    shown = [key for keys in filter(None, tabled) for key in keys.declared.values()]
    # An example explains each of these better than a table would.
    by_example = {"StreakKeys", "AnswerKeys", "AssumptionKeys"}
    missing = [
        f"{name}.{key.name}"
        for name, keys in classes.items()
        for key in keys.declared.values()
        if key not in shown and name not in by_example
    ]
    assert missing == []


def test_a_changed_limit_reaches_the_manual(monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 1234)
    assert "| Rows in a table | 1,234 |" in script.updated(PAGES["limits.md"])
