"""What one PDF leaves for the next must not change how the next one looks."""

import os

import pytest
from paper import INSERTS, Pdf

FILES = INSERTS | {
    "content/gm.screen.yaml": INSERTS["content/gm.screen.yaml"].replace("papers: a5", ""),
    "content/lore.cards.yaml": "table: lore",
    "tables/lore.yaml": f"rows: [Short, {'The fen is old and deep. ' * 22}]",
}


@pytest.fixture
def one_process(monkeypatch, pdfs):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)


def test_a_paper_is_the_same_alone_as_after_another(project, one_process):
    folder = project(FILES)

    def on_a4(papers):
        output = folder.write({"wardenpress.yaml": f"papers: {papers}"}).build()
        return {each.name: each.read_bytes() for each in output.glob("print/*-a4.pdf")}

    alone = on_a4("[a4]")
    assert {"gm-screen-a4.pdf", "gm-inserts-a4.pdf", "lore-cards-a4.pdf"} <= alone.keys()
    assert on_a4("[letter, a4]") == alone


def test_inserts_outlast_an_edit_of_a_table_that_only_the_screen_shows(project, one_process):
    folder = project(INSERTS)
    folder.build()
    events = INSERTS["tables/events.yaml"].replace("See", "Find")
    said = folder.write({"tables/events.yaml": events}).run("build").output
    assert "gm-screen-a5.pdf" in said and "gm-inserts-a5.pdf" not in said


def test_a_list_keeps_its_first_number(project, pdfs):
    screen = "papers: a5\npanels:\n  - blocks: [steps.md]"
    files = {"content/steps.md": "# Steps\n\n7. Camp\n8. Sleep", "content/gm.screen.yaml": screen}
    (text,) = Pdf(project(files).build() / "print/gm-screen-a5.pdf").texts
    assert "7." in text and "1." not in text
