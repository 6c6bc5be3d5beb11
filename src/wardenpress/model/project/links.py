"""Finds where a link or an image leads, written for Wardenpress, Jekyll, Obsidian or the like."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from wardenpress.markup.anchors import loose_key
from wardenpress.model.entries.entry import EntryPlace
from wardenpress.model.nearest import nearest
from wardenpress.model.project.navigation import NavEntry
from wardenpress.model.project.summary import PageSummary, Summary
from wardenpress.model.table import folded

_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):|[/\\]{2}", re.IGNORECASE)
_SAFE_SCHEMES = ("http", "https", "mailto", "tel", "sms", "ftp", "irc", "xmpp", "matrix", "gemini")
_ENDING = re.compile(r"(?:(?:^|/)index)?\.(?:mdx?|markdown|mdown|mkdn?|html?)$")
is_drawing = re.compile(r"(?i)\.excalidraw(?:\.md)?$").search
"""Excalidraw's own file is data. What is shown is the picture that was exported beside it."""
_EXPORTS = (".excalidraw", ".excalidraw.light", "", ".excalidraw.dark")


class Destination(NamedTuple):
    kind: str
    """`page`, `folder` (one without a page), `asset`, `external`, `entry`, or a play aid's kind."""
    key: str
    """The path in content/, the id of a play aid or an entry's table, or an external address."""
    url: str
    """Relative to the output folder and not percent-encoded; for `external`, the address."""
    anchor: str = ""
    """The anchor is spelt as the page spells it. One that the page lacks stays as typed."""
    entry: EntryPlace | None = None
    """The entry that is there, whether it is in a table's file or has a page."""
    query: str = ""
    """What follows a question mark in the address."""


class Redirect(NamedTuple):
    """An old address of a page. Both are relative to the output folder."""

    file: str
    url: str
    page: str


def split_address(href: str) -> tuple[str, str, bool]:
    """The path, the anchor, and whether it is a [[wikilink]]."""
    if (name := unquote(href)).startswith("[[") and name.endswith("]]"):
        path, *anchors = re.sub(r"#?\^", "#^", name[2:-2]).split("#")
        return path.strip(), anchors[-1].strip() if anchors else "", True
    path, _, anchor = href.strip().partition("#")
    path, _, query = path.partition("?")
    if not anchor and query.startswith("id="):
        anchor = query.removeprefix("id=")  # as Docsify writes it
    return unquote(path).replace("\\", "/"), unquote(anchor), False


def wikilink_name(href: str) -> str:
    """What stands between the brackets of a [[wikilink]]. Any other link gives nothing."""
    name = unquote(href)
    return name[2:-2].strip() if name.startswith("[[") and name.endswith("]]") else ""


def nearest_name(typed: str, names: Collection[str]) -> str:
    """The anchor or file name most like what was typed, or else one that contains it."""
    longer = (each for each in names if len(typed) > 2 and typed in each)
    return nearest(typed, names, 0.7) or next(longer, "")


def _normalised(path: str) -> str:
    """Gives one key for `Rules.md`, `rules.html`, `rules/` and `rules/index.html`."""
    return _ENDING.sub("", folded(path))


class LinkIndex:
    def __init__(
        self,
        summaries: Iterable[Summary],
        pages: Mapping[str, PageSummary],
        folders: Iterable[NavEntry],
    ) -> None:
        self._pages = pages
        self._exact = {path: Destination("page", path, page.url) for path, page in pages.items()}
        for each in summaries:
            path = each.file.removeprefix("content/")
            if aid := each.play_aid:
                self._exact[path] = Destination(aid.kind, aid.id, aid.url)
            elif each.asset:
                self._exact[path] = Destination("asset", path, path)
        self._files = dict(self._exact)
        self._pageless_folders = [
            Destination("folder", f.key, f.url) for f in folders if not f.page
        ]
        for found in (*self._files.values(), *self._pageless_folders):
            self._exact.setdefault(found.url, found)
        self._anchors: dict[str, dict[str, str]] = {}

    def find(self, href: str, origin: str) -> Destination | None:
        path, anchor, by_name = split_address(href)
        if not by_name and (scheme := _SCHEME.match(href)):
            if not scheme[1]:
                href = f"https://{href[2:]}"
            is_safe = (scheme[1] or "https").lower() in _SAFE_SCHEMES
            return Destination("external", href, href) if is_safe else None
        if drawing := is_drawing(path):
            stem = path[: drawing.start()]
            exports = (f"{stem}{middle}{end}" for middle in _EXPORTS for end in (".svg", ".png"))
            return next(filter(None, (self.find(f"[[{each}]]", origin) for each in exports)), None)
        found = next(filter(None, map(self._at, self._paths(path, origin))), None)
        if not found and by_name:
            found = self._named(path, origin)
        found = found or self._elsewhere(path)
        if not found and "#" in href and not by_name:
            # The # may be part of a file's name.
            whole = posixpath.join(posixpath.dirname(origin), unquote(href))
            return self._files.get(posixpath.normpath(whole).lstrip("/"))
        return found and found._replace(anchor=self._anchor(found, anchor)) if anchor else found

    def nearest(self, path: str) -> str:
        """Suggests a file with the same name elsewhere, or with a similar name nearby."""
        folder, name = posixpath.split(_normalised(path))
        if same := self._named(name, path):
            return same.key if same.kind in ("page", "asset") else same.url
        for names in (self._by_folder.get(folder, {}), self._by_folder[None]):
            if near := nearest_name(name, names):
                return names[near]
        return ""

    def redirects(self) -> Iterator[Redirect]:
        """The pages' old addresses, except any that would clash with another file or folder."""
        files = {each.url.casefold() for each in (*self._files.values(), *self._pageless_folders)}
        folders = {folder for file in files for folder in folders_above(file)}
        for page in self._pages.values():
            for file in page.redirects:
                name = file.casefold()
                above = set(folders_above(name))
                if name not in files and name not in folders and files.isdisjoint(above):
                    files.add(name)
                    folders |= above
                    yield Redirect(file, page.url, page.path)

    def _paths(self, path: str, origin: str) -> Iterator[str]:
        """The paths in content/ that a link on the page `origin` may mean, likeliest first."""
        if not path:
            yield origin
        elif path.startswith("/"):
            yield (path := posixpath.normpath(path.lstrip("/") or "."))
            # A site that was served from /my-game/ may have that in its links.
            prefix, _, rest = path.partition("/")
            if rest and prefix != ".." and prefix.casefold() not in self._top_names:
                yield rest
        else:
            yield posixpath.normpath(posixpath.join(posixpath.dirname(origin), path))
            if not path.lower().endswith(".md") and (page := self._pages.get(origin)):
                # Where a page was served as a folder, its links start from there.
                served = [posixpath.splitext(origin)[0], *map(posixpath.dirname, page.redirects)]
                yield from (posixpath.normpath(posixpath.join(each, path)) for each in served)

    def _at(self, path: str) -> Destination | None:
        spelling = "" if path == "." else _normalised(path)
        # Obsidian links to index.md as `index`.
        return (
            self._exact.get(path) or self._spellings.get(spelling) or self._exact.get(f"{path}.md")
        )

    def _named(self, name: str, origin: str) -> Destination | None:
        """Finds a wikilink as Obsidian does: the nearest file whose path ends with the name."""
        ending = f"/{_normalised(name).lstrip('/')}"
        found = self._names.get(loose_key(posixpath.basename(ending)), [])
        if "/" in name:
            found = [each for each in found if f"/{_normalised(each.key)}".endswith(ending)]

        def distance(each: Destination) -> tuple[bool, int, int]:
            shared = posixpath.commonprefix([each.key, origin]).count("/")
            return not f"/{_normalised(each.key)}".endswith(ending), -shared, each.key.count("/")

        return min(found, key=distance, default=None)

    def _elsewhere(self, path: str) -> Destination | None:
        """Finds the only file whose path ends with this one.

        Links from Obsidian, Hugo and Jekyll's `post_url` often leave out the folders.
        """
        if "_posts/" in path:
            path = posixpath.basename(path)
        if path.startswith((".", "/")) or path.lower().endswith((".html", "/")):
            return None
        ending = _normalised(path)
        if (from_root := self._exact.get(path)) and ending:
            return from_root
        named = self._names.get(loose_key(posixpath.basename(ending)), [])
        found = [each for each in named if f"/{_normalised(each.key)}".endswith(f"/{ending}")]
        return found[0] if len(found) == 1 else None

    def _anchor(self, found: Destination, anchor: str) -> str:
        if found.kind != "page":
            return anchor
        if found.key not in self._anchors:
            anchors = self._pages[found.key].anchors
            spellings = {loose_key(each) or each: each for each in reversed(anchors)}
            self._anchors[found.key] = spellings | {each: each for each in anchors}
        known = self._anchors[found.key]
        return known.get(anchor) or known.get(loose_key(anchor), anchor)

    @cached_property
    def _spellings(self) -> dict[str, Destination]:
        known = [(path, found) for path, found in self._exact.items() if found.kind != "folder"]
        known += [(f, self._exact[p.path]) for p in self._pages.values() for f in p.redirects]
        known += [(found.url, found) for found in self._pageless_folders]
        return {_normalised(path): found for path, found in reversed(known)}

    @cached_property
    def _by_folder(self) -> dict[str | None, dict[str, str]]:
        folders: dict[str | None, dict[str, str]] = defaultdict(dict)
        for path in self._files:
            folder, name = posixpath.split(_normalised(path))
            folders[folder][name] = folders[None][name] = path
        return folders

    @cached_property
    def _top_names(self) -> set[str]:
        return {path.partition("/")[0] for path in self._spellings}

    @cached_property
    def _names(self) -> dict[str, list[Destination]]:
        names = defaultdict(list)
        for path, found in self._files.items():
            page = self._pages.get(path)
            others = (page.title, *page.aliases) if page else ()
            for name in {
                loose_key(each) for each in (posixpath.basename(_normalised(path)), *others)
            }:
                names[name].append(found)
        names.pop("", None)
        return names


def folders_above(file: str) -> Iterator[str]:
    while file := posixpath.dirname(file):
        yield file
