"""Decides which files are published, leaving out those that are excluded or only drafts use.

A file that is not published is left with an empty summary, so nothing later can find it.
"""

import posixpath
from collections.abc import Iterable, Sequence

from wardenpress.model.project.links import LinkIndex
from wardenpress.model.project.summary import Citation, MenuEntry, Summary


def published(summaries: Sequence[Summary], cited_by_settings: Iterable[Citation]) -> list[Summary]:
    kept = _without_excluded(summaries)
    private = _private_files(kept, cited_by_settings)
    kept = [Summary(each.file) if each.asset in private else each for each in kept]
    menu = [entry for each in kept for entry in each.menu]
    return _with_menu(kept, menu) if menu else kept


def _path(summary: Summary) -> str:
    return summary.file.removeprefix("content/")


def _without_excluded(summaries: Sequence[Summary]) -> list[Summary]:
    patterns = [pattern for each in summaries for pattern in each.excludes]
    if any("/_drafts/" in each.file for each in summaries):
        patterns.append("_drafts/")
    if not patterns:
        return list(summaries)
    from pathspec import GitIgnoreSpec

    excluded = GitIgnoreSpec.from_lines(patterns)

    def left_of(each: Summary) -> Summary:
        if not (each.file.startswith("content/") and excluded.match_file(_path(each))):
            return each
        links = (*each.hidden_links, *(citation.text for citation in each.citations))
        is_draft = each.is_draft or bool(each.page)
        return Summary(each.file, is_draft=is_draft, hidden_links=links, menu=each.menu)

    return list(map(left_of, summaries))


def _private_files(summaries: list[Summary], cited_by_settings: Iterable[Citation]) -> set[str]:
    """Files that only drafts or comments use, or that lie in a folder of drafts alone."""
    assets = [each.asset for each in summaries if each.asset]
    if not (assets and any(each.hidden_links or each.is_draft for each in summaries)):
        return set()
    pages = {each.page.path: each.page for each in summaries if each.page}
    index = LinkIndex(summaries, pages, ())

    def files(links: Iterable[tuple[str, str]]) -> set[str]:
        return {
            found.key for link in links if (found := index.find(*link)) and found.kind == "asset"
        }

    drafts = {posixpath.dirname(_path(each)) for each in summaries if each.is_draft}
    bundles = tuple(
        f"{folder}/"
        for folder in drafts
        if folder and not any(p.startswith(f"{folder}/") for p in pages)
    )
    hidden = files((link, _path(each)) for each in summaries for link in each.hidden_links)
    hidden |= {asset for asset in assets if asset.startswith(bundles)}
    citations = [*cited_by_settings, *(c for each in summaries for c in each.citations)]
    shown = (
        (f"[[{each.text.partition('|')[0]}]]" if each.kind == "embed" else each.text, each.origin)
        for each in citations
        if each.kind != "roll"
    )
    return hidden and hidden - files(shown)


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
        return each._replace(page=page)

    return list(map(placed, summaries))
