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


def test_a_changed_limit_reaches_the_manual(monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 1234)
    assert "| Rows in a table | 1,234 |" in script.updated(PAGES["limits.md"])
