"""A Markdown page. Every fault in one is a warning, so that an existing site always builds."""

import posixpath
from dataclasses import replace

from markdown_it.token import Token

from wardenpress.markup.anchors import UniqueNames
from wardenpress.markup.cells import plain, plain_tokens
from wardenpress.markup.document import parse_document, value_in_edition
from wardenpress.markup.text.secret_marks import SPAN_CLOSING, SPAN_OPENING
from wardenpress.model.page import Page
from wardenpress.model.problem import Problem
from wardenpress.model.project.navigation import is_folder_page
from wardenpress.model.project.secrecy import WHOLE, Cut, Reading, Secret
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PageSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.entries.page import page_entry
from wardenpress.read.entries.stats.fences import with_stat_fences
from wardenpress.read.entries.stats.page import mark_fences, page_stats
from wardenpress.read.entries.stats.secrets import without_fields
from wardenpress.read.page.addresses import read_redirects
from wardenpress.read.page.dice_roller import complete_calls
from wardenpress.read.page.drafts import links_in, read_draft
from wardenpress.read.page.front_matter import FrontMatter, read_front_matter
from wardenpress.read.page.handout import read_handout
from wardenpress.read.page.outline import name_headings, read_citations
from wardenpress.read.page.secrets import (
    closed_up,
    has_only_a_title,
    misplaced_secret,
    opts_in,
    secret_page,
    without_tables,
)
from wardenpress.read.page.tables import recognise_tables
from wardenpress.read.table.summary import summarise_table

_DESCRIPTION_LENGTH = 160


def read_page(
    file: str, text: str, reading: Reading = WHOLE, even_if_draft: bool = False
) -> Source:
    cut = reading.cut
    if cut and cut.lines and (page := read_page(file, text, reading._replace(cut=None)).page):
        text = without_tables(text, page, cut.lines)
    path = file.removeprefix("content/")
    stem = posixpath.splitext(path)[0]
    problems: list[Problem] = []
    front, body = read_front_matter(file, text.removeprefix("\ufeff"), problems)
    if not even_if_draft and (draft := read_draft(file, front, text)):
        return Source(draft)
    secret = secret_page(file, front, problems)
    marked, front_marks = _in_edition(front, cut)
    front = _unmarked(marked)
    known = {key: marked.text(key) for key in marked.values}
    is_mdx = path.lower().endswith(".mdx")
    tokens, faults, comments, marks = parse_document(
        body, known, is_mdx, cut is not None, with_stat_fences
    )
    problems += [Problem(code, message, file, line, hint) for code, message, line, hint in faults]
    secret = secret or misplaced_secret(file, tokens, problems)
    tokens = _moved_to(front, cut) + tokens

    complete_calls(tokens, path)
    if cut:
        tokens = closed_up(tokens, cut, [line for line, _ in marks], body)
        tokens = without_fields(tokens, cut.fields) if cut.fields else tokens
        if has_only_a_title(tokens) and not is_folder_page(path):
            secret = Secret(file, 1, "page", "", "all that it says is secret")
    names = UniqueNames()
    headings = name_headings(tokens, names, front.text("title"))
    citations = tuple(read_citations(tokens, path, names))
    own_title = next((heading.text for heading in headings[:1] if heading.level == 1), "")
    name = posixpath.dirname(path) if is_folder_page(path) else stem
    title = own_title or front.text("title") or title_from_name(name) or reading.home_title
    description = _without_links(front.text("description")) or _opening_words(tokens)
    searched = not front.flag("search_exclude", "search.exclude", "unlisted")
    tables = recognise_tables(tokens, path, title, problems)
    url, handout = f"{stem}.html", read_handout(front, file, problems)
    page = Page(path, url, title, description, tokens, tuple(headings), tables, searched, handout)
    if "statblock" in body:
        mark_fences(tokens, path)
    if stats := page_stats(tokens, path):
        page = replace(page, entry_text=stats.text)
    summary = PageSummary(
        path=path,
        url=page.url,
        title=front.text("title") or title,
        description=description,
        anchors=(*names.taken, *(table.anchor for table in tables)),
        embeds=tuple(each.text for each in citations if each.kind == "embed"),
        order=front.text("nav_order", "order", "sidebar_position", "weight"),
        parent=front.text("parent"),
        grand_parent=front.text("grand_parent"),
        listed=not front.flag("nav_exclude", "unlisted"),
        aliases=tuple(front.texts("aliases", "alias", "slug")),
        redirects=read_redirects(front, file, problems),
        handout=handout.form if handout else "",
    )
    warnings = tuple(problem.as_warning() for problem in problems)
    listed = tuple(map(summarise_table, tables))
    hidden = links_in("\n".join(comments))
    whole = Summary(file, warnings, citations, listed, summary, hidden_links=hidden)
    passages = tuple(
        Secret(file, line, "passage", "", f"of {mark}") for line, mark in front_marks + marks
    )
    whole = whole._replace(secret=secret, secrets=passages, opts_in=opts_in(front))
    return Source(whole._replace(entry=page_entry(page, marked, stats, cut)), tables, page)


def _in_edition(front: FrontMatter, cut: Cut | None) -> tuple[FrontMatter, list[tuple[int, str]]]:
    """Also returns the line and the mark of each secret."""
    values, marks = {}, []
    for key, typed in front.values.items():
        read = [value_in_edition(each, for_players=cut is not None) for each in typed]
        values[key] = [text for text, _ in read if text]
        marks += [(front.lines[key], mark) for _, found in read for mark in found]
    return replace(front, values=values), marks


def _unmarked(front: FrontMatter) -> FrontMatter:
    """A title, an address and the like are plain words."""

    def words(text: str) -> str:
        return (
            text.replace(SPAN_OPENING, "").replace(SPAN_CLOSING, "")
            if SPAN_OPENING in text
            else text
        )

    return replace(front, values={key: [*map(words, each)] for key, each in front.values.items()})


def _without_links(text: str) -> str:
    return plain(text) if "](" in text or "[[" in text else text


def _moved_to(front: FrontMatter, cut: Cut | None) -> list[Token]:
    """A paragraph with the link, for a page that has `redirect_to`."""
    address = front.text("redirect_to")
    if not address or (cut and ("link", address) in cut.citations):
        return []
    link = [
        Token("link_open", "a", 1, {"href": address}),
        Token("text", "", 0, content=address),
        Token("link_close", "a", -1),
    ]
    inline = Token("inline", "", 0, map=[front.lines.get("redirect_to", 1) - 1], children=link)
    return [Token("paragraph_open", "p", 1), inline, Token("paragraph_close", "p", -1)]


def _opening_words(tokens: list[Token]) -> str:
    """A paragraph with a ((roll)) is passed over, since its tables' titles are not yet known."""
    for index, token in enumerate(tokens):
        if token.type == "paragraph_open" and not token.level and token.map:
            children = tokens[index + 1].children or ()
            text = "" if any(each.type == "roll" for each in children) else plain_tokens(children)
            text = " ".join(text[: 2 * _DESCRIPTION_LENGTH].split())
            if len(text) > _DESCRIPTION_LENGTH:
                return text[:_DESCRIPTION_LENGTH].rsplit(" ", 1)[0] + "…"
            if text:
                return text
    return ""
