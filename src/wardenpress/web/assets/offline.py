"""The service worker. It is the only file that changes whenever any other does."""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import TYPE_CHECKING

from wardenpress import limits
from wardenpress.model.settings import Settings

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

# A worker serves only its own folder and below, so it cannot be kept with the other scripts.
WORKER = "wardenpress-worker.js"
LIST = "wardenpress/offline.json"


def final_files(hashes: Mapping[str, str], theme: Theme, settings: Settings) -> dict[str, str]:
    """`hashes` holds a digest of every other output file."""
    served = {path: digest[:12] for path, digest in hashes.items() if not path.startswith(".")}
    listing = json.dumps(served, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    edition = {
        "version": sha256(listing.encode()).hexdigest()[:16],
        "list": LIST,
        "savesUnasked": len(served) <= limits.FILES_SAVED_UNASKED,
    }
    worker = f'"use strict";\nconst EDITION = {json.dumps(edition)};\n{theme.files["worker.js"]}'
    return {LIST: listing, WORKER: worker}
