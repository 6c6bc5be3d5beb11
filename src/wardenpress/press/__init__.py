"""Model to PDF: the only importer of WeasyPrint, and only when a PDF is made."""
