"""Which of the other files in content/ an edition copies: only those that it uses or asks for."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from wardenpress.model.project.links import LinkIndex
from wardenpress.model.project.secret_files import is_for_hosts
from wardenpress.model.project.summary import Summary

_ADDRESSES = (
    re.compile(r"""(?<![^\s"'()<>=,{}])[^\s"'()<>=,{}?#]{1,300}+"""),
    re.compile(r"""(?<=["'(}])[^\n"'()<>{}?#]{1,300}+"""),
)
_has_ending = re.compile(r"\.[A-Za-z]\w{0,10}$").search


def addresses_in(text: str) -> tuple[str, ...]:
    """Whatever looks like a file's address in HTML, a style sheet or a script."""
    found = (each for pattern in _ADDRESSES for each in pattern.findall(text))
    return tuple(dict.fromkeys(filter(_has_ending, found)))


def with_copies(
    summaries: list[Summary], settings: Summary, templates: Iterable[str], patterns: Sequence[str]
) -> list[Summary]:
    """`templates` are the texts of the project's own, and `patterns` those under `copy`."""
    assets = {each.asset: each for each in summaries if each.asset}
    if not assets:
        return summaries
    finder = _Finder(summaries, assets)
    cited = (citation for each in (settings, *summaries) for citation in each.citations)
    used = finder.files(
        (f"[[{each.text.partition('|')[0]}]]" if each.kind == "embed" else each.text, each.origin)
        for each in cited
        if each.kind != "roll"
    )
    in_templates = (unquote(each) for text in templates for each in addresses_in(text))
    used |= assets.keys() & {re.sub(r"^(?:\.*/)+", "", each) for each in in_templates}
    used |= set(filter(is_for_hosts, assets))
    if patterns:
        from pathspec import GitIgnoreSpec

        used |= set(GitIgnoreSpec.from_lines(patterns).match_files(assets)) - finder.hidden()
    waiting = list(used)
    while waiting:
        path = waiting.pop()
        more = finder.files((address, path) for address in assets[path].uses) - used
        used |= more
        waiting += more
    return [each._replace(is_copied=True) if each.asset in used else each for each in summaries]


class _Finder:
    def __init__(self, summaries: list[Summary], assets: dict[str, Summary]) -> None:
        self._summaries, self._assets = summaries, assets
        self._pages = {each.page.path: each.page for each in summaries if each.page}
        self._index = LinkIndex(summaries, self._pages, ())
        # Most links lead to pages, and need not be looked up. A link may leave out `.html`.
        endings = {re.sub(r"(?i)^\.html?$", "", posixpath.splitext(each)[1]) for each in assets}
        endings.add(".excalidraw")
        self._may_be_file = re.compile("|".join(map(re.escape, endings)), re.IGNORECASE).search

    def files(self, links: Iterable[tuple[str, str]]) -> set[str]:
        """Those that these addresses lead to, each from its origin."""
        found = (self._index.find(*link) for link in links if self._may_be_file(link[0]))
        return {each.key for each in found if each and each.kind == "asset"}

    def hidden(self) -> set[str]:
        """Files that a draft, a comment or a secret uses, or in a folder of only such pages."""
        paths = [(each.file.removeprefix("content/"), each) for each in self._summaries]
        folders = {posixpath.dirname(path) for path, each in paths if each.is_draft}
        bundles = tuple(
            f"{folder}/"
            for folder in folders
            if folder and not any(page.startswith(f"{folder}/") for page in self._pages)
        )
        links = (
            (link, path.removeprefix("tables/"))
            for path, each in paths
            for link in each.hidden_links
        )
        return self.files(links) | {asset for asset in self._assets if asset.startswith(bundles)}
