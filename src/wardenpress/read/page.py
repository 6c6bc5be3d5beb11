"""A Markdown page."""

import posixpath

from markdown_it import MarkdownIt

from wardenpress.markup.inline import rolls_plugin
from wardenpress.model.page import Page
from wardenpress.model.source import Source
from wardenpress.model.summary import PageSummary, Summary
from wardenpress.read.table import title_from_name


def read_page(file: str, text: str) -> Source:
    path = file.removeprefix("content/")
    stem = posixpath.splitext(path)[0]
    tokens = MarkdownIt("commonmark", {"html": False}).use(rolls_plugin).parse(text)
    page = Page(path, f"{stem}.html", title_from_name(stem), "", tokens, ())
    return Source(
        Summary(file, page=PageSummary(path, page.url, page.title, "", (), ())), page=page
    )
