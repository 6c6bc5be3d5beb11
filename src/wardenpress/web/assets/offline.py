"""The service worker and its list of files, which change whenever any other file does."""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha1
from typing import TYPE_CHECKING

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.web.addresses import NOT_FOUND
from wardenpress.web.assets.minify import minified
from wardenpress.web.assets.scripts.join import in_order
from wardenpress.web.assets.scripts.module import ScriptError, read_module

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

# A worker serves only its own folder and below, so it cannot be kept with the other scripts.
WORKER = "wardenpress-worker.js"
LIST = "wardenpress/offline.json"
VERSION = "wardenpress/version.json"
"""Asked for with every page, and so kept apart from the long list."""
_DIGITS = 12
_FOR_THE_HOST = (NOT_FOUND, "CNAME", "_headers", "_redirects")


def final_files(digests: Mapping[str, str], theme: Theme) -> dict[str, str]:
    """`digests` holds the SHA-1 of every other file, by which the worker checks what it fetches."""
    served = {
        path: digest[:_DIGITS]
        for path, digest in digests.items()
        if not (path.startswith(".") or path in _FOR_THE_HOST)
    }
    listing = json.dumps(served, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    version = sha1(listing.encode(), usedforsecurity=False).hexdigest()[:_DIGITS]
    build = {
        "version": version,
        "versionFile": VERSION,
        "list": LIST,
        "savesUnasked": len(served) <= limits.FILES_SAVED_UNASKED,
    }
    head = f'"use strict";\nconst BUILD = {json.dumps(build)};\n'
    return {LIST: listing, VERSION: json.dumps({"version": version}), WORKER: head + _code(theme)}


def _code(theme: Theme) -> str:
    paths = ("worker.js", *(path for path in theme.folder("worker") if path.endswith(".js")))
    try:
        modules = in_order(["worker.js"], {p: read_module(p, theme.files[p]) for p in paths})
    except ScriptError as error:
        file = f"templates/{error.path}"
        problem = Problem(Code.BAD_TEMPLATE, error.message, file, error.line, error.hint)
        raise ProblemError(problem) from error
    return "\n".join(minified(theme, module.path, module.code) for module in modules)
