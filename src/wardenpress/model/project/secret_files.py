"""The files that are secret as a whole: by their own word, their folder, or their neighbours."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from wardenpress.model.project.links import folders_above
from wardenpress.model.project.navigation import is_folder_page
from wardenpress.model.project.secrecy import Secret
from wardenpress.model.project.summary import Summary

_SECRET_FOLDER = re.compile(
    r"(?i)/([_.]?(?:secrets?|private|unpublished|(?:[gd]m|warden)[-_ ]only))/"
)


def secret_files(summaries: Sequence[Summary]) -> Iterator[Secret]:
    folders = dict(_folders_with_secret_pages(summaries))
    opting = next((each.file for each in summaries if each.opts_in), "")
    for each in (each for each in summaries if each.noun):
        above = folders_above(each.file.partition("/")[2]) if folders else ()
        if each.secret:
            yield each.secret._replace(kind=each.noun)
        elif named := _SECRET_FOLDER.search(each.file):
            yield each.as_secret(f"it is in a folder named {named[1]}")
        elif page := next(filter(None, map(folders.get, (*above, ""))), ""):
            if not (each.asset and is_for_hosts(each.asset)):
                yield each.as_secret(f"its folder's page, {page}, is secret")
        elif opting and each.page and not each.opts_in:
            yield each.as_secret(f"{opting} asks to be published, and this page does not")


is_for_hosts = re.compile(
    r"(?i)CNAME|_headers|_redirects|\.(?:htaccess|domains)|\.well-known/.*"
    r"|(?:robots|humans|ads|app-ads|security|llms|keybase)\.txt|(?:404|index)\.html"
    r"|(?:favicon|apple-touch-icon)[\w-]*\.(?:ico|png|svg)|sitemap[\w-]*\.xml|\w+\.webmanifest"
    r"|netlify\.toml|(?:vercel|staticwebapp\.config)\.json|(?:browserconfig|BingSiteAuth)\.xml"
    r"|(?:google|yandex_)[0-9a-f]{16}\.html"
).fullmatch
"""Whether a host, a browser or a search engine looks for this path by its name."""


def _folders_with_secret_pages(summaries: Sequence[Summary]) -> Iterator[tuple[str, str]]:
    """A folder's page is its index or, without one, a page of its name beside it or within it."""
    pages = [(each.page.path, each) for each in summaries if each.page]
    secret = [(path, each.file) for path, each in pages if each.secret]
    indexed = {posixpath.dirname(path) for path, _ in pages if secret and _is_index(path)}
    for path, file in secret:
        folder, stem = posixpath.dirname(path), posixpath.splitext(path)[0]
        is_namesake = posixpath.basename(stem).casefold() == posixpath.basename(folder).casefold()
        if _is_index(path) or (folder not in indexed and (is_namesake or is_folder_page(path))):
            yield folder, file
        elif stem not in indexed:
            yield stem, file


def _is_index(path: str) -> bool:
    return is_folder_page(path) and "index" in posixpath.basename(path).lower()
