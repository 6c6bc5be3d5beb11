"""Text copied from a PDF or a web page."""
