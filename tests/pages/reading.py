"""Renders a page with no theme, and reads the HTML back."""

import re
from html import escape
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace

import pytest

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.settings import Settings
from wardenpress.read.page.file import read_page
from wardenpress.render.renderer import Renderer


def cases(file):
    """Runs a test on each `page` and `expected` in a file beside this one."""
    text = (Path(__file__).parent / file).read_text(encoding="utf-8")
    found = re.findall(r"(?sm)^== (.*?)\n(.*?)\n--\n(.*?)\n(?=\n== |\Z)", text)
    params = [pytest.param(page, expected, id=name) for name, page, expected in found]
    return pytest.mark.parametrize(("page", "expected"), params)


class BareRenderer(Renderer):
    def link(self, destination):
        anchor = destination.anchor and f"#{destination.anchor}"
        return f'<a href="{escape(destination.url + anchor)}">', "</a>"

    def image_address(self, destination):
        return destination.url

    def dice(self, dice, rolled):
        return f"<button data-ours>{escape(dice.text)}</button>"

    def reference(self, target):
        return f"<button data-ours>{escape(target.title)}</button>"

    def embed(self, table):
        return f"<figure>{escape(table.title)}</figure>"


def render(source, anchor=""):
    tables = {table.id: table for table in source.tables}
    library = SimpleNamespace(catalog=Catalog(Settings(), [source.summary]), table=tables.get)
    return str(BareRenderer(library, SimpleNamespace(strings={})).prose(source.page, anchor))


def html_of(text, anchor=""):
    return render(read_page("content/page.md", text), anchor).replace(">\n", ">")


class Elements(HTMLParser):
    """`left_open` holds every tag that would reach outside the page's own box."""

    def __init__(self, html):
        super().__init__()
        self.all, self.left_open, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.all.append((tag, dict(attrs)))
        if tag in ("div", "details", "table", "blockquote", "li"):
            self.left_open.append(tag)

    def handle_endtag(self, tag):
        if self.left_open[-1:] == [tag]:
            self.left_open.pop()
        elif tag in ("div", "details", "table", "blockquote", "li"):
            self.left_open.append(f"/{tag}")

    def handle_data(self, data):
        self.text += data
