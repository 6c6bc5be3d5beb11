"""A Markdown page. Every fault in one is a warning, so that an existing site always builds."""

import posixpath

from markdown_it.token import Token

from wardenpress.markup.anchors import UniqueNames
from wardenpress.markup.cells import plain_tokens
from wardenpress.markup.document import parse_document, without_comments
from wardenpress.model.page import Page
from wardenpress.model.problem import Problem
from wardenpress.model.project.navigation import HOME_TITLE, is_folder_page
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PageSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.page.addresses import read_redirects
from wardenpress.read.page.dice_roller import complete_calls
from wardenpress.read.page.drafts import links_in, read_draft, seeming_drafts, seeming_secrets
from wardenpress.read.page.front_matter import FrontMatter, read_front_matter
from wardenpress.read.page.outline import name_headings, read_citations
from wardenpress.read.page.tables import recognise_tables
from wardenpress.read.table.summary import summarise_table

_DESCRIPTION_LENGTH = 160


def read_page(
    file: str, text: str, home_title: str = HOME_TITLE, even_if_draft: bool = False
) -> Source:
    path = file.removeprefix("content/")
    stem = posixpath.splitext(path)[0]
    problems: list[Problem] = []
    front, body = read_front_matter(file, text.removeprefix("\ufeff"), problems)
    if not even_if_draft and (draft := read_draft(file, front, text)):
        return Source(draft)
    problems += seeming_drafts(file, front)
    front.values = {
        key: [shown for each in values if (shown := without_comments(each).strip())]
        for key, values in front.values.items()
    }
    known = {key: front.text(key) for key in front.values}
    tokens, faults, comments = parse_document(body, known, path.lower().endswith(".mdx"))
    problems += [Problem(code, message, file, line, hint) for code, message, line, hint in faults]
    problems += seeming_secrets(file, tokens)
    tokens = _moved_to(front) + tokens

    complete_calls(tokens, path)
    names = UniqueNames()
    headings = name_headings(tokens, names, front.text("title"))
    citations = tuple(read_citations(tokens, path, names))
    own_title = next((heading.text for heading in headings[:1] if heading.level == 1), "")
    name = posixpath.dirname(path) if is_folder_page(path) else stem
    title = own_title or front.text("title") or title_from_name(name) or home_title
    description = front.text("description") or _opening_words(tokens)
    searched = not front.flag("search_exclude", "search.exclude", "unlisted")
    tables = recognise_tables(tokens, path, title, problems)
    page = Page(path, f"{stem}.html", title, description, tokens, tuple(headings), tables, searched)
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
    )
    warnings = tuple(problem.as_warning() for problem in problems)
    listed = tuple(map(summarise_table, tables))
    hidden = links_in("\n".join(comments))
    whole = Summary(file, warnings, citations, listed, summary, hidden_links=hidden)
    return Source(whole, tables, page)


def _moved_to(front: FrontMatter) -> list[Token]:
    """A paragraph with the link, for a page that has `redirect_to`."""
    address = front.text("redirect_to")
    if not address:
        return []
    link = [
        Token("link_open", "a", 1, {"href": address}),
        Token("text", "", 0, content=address),
        Token("link_close", "a", -1),
    ]
    inline = Token("inline", "", 0, map=[front.lines.get("redirect_to", 1) - 1], children=link)
    return [Token("paragraph_open", "p", 1), inline, Token("paragraph_close", "p", -1)]


def _opening_words(tokens: list[Token]) -> str:
    for index, token in enumerate(tokens):
        if token.type == "paragraph_open" and not token.level and token.map:
            text = plain_tokens(tokens[index + 1].children or ())
            text = " ".join(text[: 2 * _DESCRIPTION_LENGTH].split())
            if len(text) > _DESCRIPTION_LENGTH:
                return text[:_DESCRIPTION_LENGTH].rsplit(" ", 1)[0] + "…"
            if text:
                return text
    return ""
