"""Decides which files are published, leaving out those that are excluded or only drafts use.

A file that is not published is left with an empty summary, so nothing later can find it.
"""

import posixpath
import re
from collections.abc import Sequence

from wardenpress.model.project.navigation import is_folder_page
from wardenpress.model.project.summary import MenuEntry, Summary

is_in_drafts = re.compile(r"(?i)/_?drafts?/").search


def published(summaries: Sequence[Summary]) -> list[Summary]:
    kept = _without_excluded(summaries)
    if any(each.serves_folders for each in summaries):
        kept = list(map(_with_folder_address, kept))
    menu = [entry for each in kept for entry in each.menu]
    return _with_menu(kept, menu) if menu else kept


def _path(summary: Summary) -> str:
    return summary.file.removeprefix("content/")


def _without_excluded(summaries: Sequence[Summary]) -> list[Summary]:
    excluded = {each.file for each in summaries if is_in_drafts(each.file)}
    if patterns := [pattern for each in summaries for pattern in each.excludes]:
        from pathspec import GitIgnoreSpec

        paths = (_path(each) for each in summaries if each.file.startswith("content/"))
        excluded |= {f"content/{p}" for p in GitIgnoreSpec.from_lines(patterns).match_files(paths)}

    def left_of(each: Summary) -> Summary:
        links = (*each.hidden_links, *(citation.text for citation in each.citations))
        is_draft = each.is_draft or bool(each.noun and not each.asset)
        return Summary(each.file, is_draft=is_draft, hidden_links=links, menu=each.menu)

    return [left_of(each) if each.file in excluded else each for each in summaries]


def _with_folder_address(summary: Summary) -> Summary:
    page = summary.page
    if not page or is_folder_page(page.path) or page.path == "404.md":
        return summary
    old = f"{posixpath.splitext(page.path)[0]}/index.html"
    return summary._replace(page=page._replace(redirects=(*page.redirects, old)))


def _with_menu(summaries: list[Summary], menu: list[MenuEntry]) -> list[Summary]:
    """Gives pages their titles and places from another tool's menu."""
    places = {posixpath.normpath(e.path): (n, e) for n, e in reversed(list(enumerate(menu, 1)))}

    def placed(each: Summary) -> Summary:
        path = _path(each)
        found = places.get(path) or (path.startswith("docs/") and places.get(path[5:]))
        if not (each.page and found):
            return each
        place, entry = found
        title = entry.title or each.page.title
        page = each.page._replace(title=title, menu_place=place, menu_sections=entry.sections)
        return each._replace(page=page._replace(parent=entry.parent or page.parent))

    return list(map(placed, summaries))
