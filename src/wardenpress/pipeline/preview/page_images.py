"""Pictures of a PDF's pages, for the preview: a browser's viewer loses its place on a reload."""

import io

import pypdfium2

from wardenpress.press.finishing.previews import PDFIUM

_SCALE = 2


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """In points."""
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def page_image(pdf: bytes, index: int) -> bytes | None:
    """A PNG, if there is such a page."""
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        if index >= len(document):
            return None
        bitmap = document[index].render(scale=_SCALE)
        bitmap.to_pil().save(file := io.BytesIO(), "PNG", compress_level=1)
        bitmap.close()
    return file.getvalue()
