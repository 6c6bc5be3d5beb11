"""The settings of MkDocs, Jekyll or Docsify, in a site that was moved from one of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wardenpress.kinds.kind import Kind
from wardenpress.model.project.source import Source

if TYPE_CHECKING:
    from wardenpress.model.project.secrecy import Reading


class OldSiteKind(Kind):
    name = "old_site"
    files = (
        *("mkdocs.yaml", "_config.yaml", "content/mkdocs.yaml", "content/_config.yaml"),
        *("content/**/_sidebar.md", "content/**/_navbar.md"),
    )

    def read(self, file: str, text: str, reading: Reading) -> Source:
        from wardenpress.read.old_site import read_old_site

        return Source(read_old_site(file, text))
