"""What the site shows of each PDF: a picture of its first page, and how many pages it has."""

import io
import threading

from wardenpress.model.print.printables import preview_url
from wardenpress.render.job import Made

_LONGER_SIDE = 440
"""In pixels, which is twice the size at which it is shown."""
PDFIUM = threading.Lock()
"""It must not be called from two threads at once."""


def with_previews(made: Made, unlisted: frozenset[str] = frozenset()) -> Made:
    """The PDFs in `unlisted` are offered on no page, and so get no picture."""
    import pypdfium2

    files, counts = dict(made.files), {}
    for url, data in made.files.items():
        with PDFIUM, pypdfium2.PdfDocument(data) as document:
            counts[url] = len(document)
            if url not in unlisted:
                bitmap = document[0].render(scale=_LONGER_SIDE / max(document.get_page_size(0)))
                bitmap.to_pil().save(picture := io.BytesIO(), "WEBP", quality=70, method=1)
                bitmap.close()
                files[preview_url(url)] = picture.getvalue()
    return Made(files, made.problems, counts)
