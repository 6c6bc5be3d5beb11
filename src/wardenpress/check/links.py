"""Checks that links lead to pages and headings, and images to files in the project."""

import posixpath
from urllib.parse import quote, unquote

from wardenpress.check.entries import entry_hint
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.links import Destination, is_drawing, nearest_name, split_address
from wardenpress.model.project.summary import Citation
from wardenpress.model.table import table_anchor


def check_link(citation: Citation, file: str, catalog: Catalog, suggest: bool) -> Problem | None:
    fault = _fault(citation, catalog, suggest)
    problem = fault and Problem(Code.BROKEN_LINK, fault[0], file, citation.line, fault[1])
    # In a project without entries, double brackets in a cell may be meant as text.
    may_be_text = citation.kind == "link" and citation.text.startswith("[[")
    return (
        problem.as_warning() if problem and may_be_text and not catalog.has_entries() else problem
    )


def _fault(citation: Citation, catalog: Catalog, suggest: bool) -> tuple[str, str] | None:
    found = catalog.link(citation.text, citation.origin)
    typed = unquote(citation.text)[:200]
    path, _, by_name = split_address(citation.text)
    is_image = citation.kind == "image"
    if is_image and found and found.kind != "asset":
        if found.kind != "external":
            return f"'{typed}' is not an image", "For a link, leave out the exclamation mark."
        message = f"the image '{typed}' is on another site, so it is shown as a link"
        return message, "Nothing is fetched from elsewhere. Save a copy in content/."
    if found:
        has_anchor = found.kind == "page" and found.anchor
        return _anchor_fault(found, catalog, suggest) if has_anchor else None
    if is_drawing(path):
        hint = "In Excalidraw, export it as SVG or PNG, under the same name."
        return f"the drawing '{path}' has no picture, so it is left out", hint
    if ":" in path.partition("/")[0] and not by_name:
        return f"a page cannot use the address '{typed}'", "Use https:, or a file in content/."
    wanted = posixpath.normpath(posixpath.join(posixpath.dirname(citation.origin), path))
    if wanted.lstrip("/").partition("/")[0] == "..":
        return f"'{typed}' is outside content/, so it is not read", "Put a copy in content/."
    message = f"there is no {'image' if is_image else 'page or file'} at '{typed}'"
    if by_name and not is_image and catalog.table(path, posixpath.dirname(citation.origin)):
        hint = f"Write (({path})) to roll it. In a page, ![[{path}]] on a line of its own shows it."
        return f"'{path}' is a table, which [[ ]] cannot link to", hint
    if by_name and not is_image and catalog.has_entries():
        message = f"there is no entry or page named '{typed[2:-2]}'"
        if hint := entry_hint(typed[2:-2], catalog) if suggest else "":
            return message, hint
    if path.startswith("www.") or "@" in path:
        return message, f"Did you mean {'mailto:' if '@' in path else 'https://'}{typed}?"
    return message, _nearest_file(wanted.lstrip("/"), citation, catalog) if suggest else ""


def _anchor_fault(found: Destination, catalog: Catalog, suggest: bool) -> tuple[str, str] | None:
    page = catalog.page(found.key)
    assert page
    if found.anchor in page.anchors or found.anchor == "top":
        return None
    embedded = (catalog.table(name, posixpath.dirname(page.path)) for name in page.embeds)
    anchors = [*page.anchors, *(table_anchor(table.id) for table in embedded if table)]
    if found.anchor in anchors:
        return None
    if suggest and (near := nearest_name(found.anchor.casefold(), anchors)):
        hint = f"Did you mean #{near}?"
    else:
        known = [f"#{anchor}" for anchor in anchors[:6] if not anchor.startswith("table-")]
        hint = f"It has {', '.join(known) or 'no headings'}{' and more' * (len(anchors) > 6)}."
    return f"{page.path} has no heading '#{found.anchor}'", hint


def _nearest_file(wanted: str, citation: Citation, catalog: Catalog) -> str:
    if citation.kind != "image" and (draft := catalog.draft_named(wanted)):
        return f"{draft} is a draft. The link's words are still published, as text."
    near = catalog.nearest_file(wanted)
    if not near and citation.kind == "link" and citation.text.startswith("[["):
        return "If you renamed it, change this link too. For other words, write [[Its name|words]]."
    if not near:
        return "Paths start from the file that links, or with a slash from content/."
    if citation.text.startswith("[["):
        return f"Did you mean [[{near.removesuffix('.md')}]]?"
    start = posixpath.dirname(f"/{citation.origin}")
    path = f"/{near}" if citation.text.startswith("/") else posixpath.relpath(f"/{near}", start)
    return f"Did you mean {quote(path) if ' ' in path or '#' in path else path}?"
