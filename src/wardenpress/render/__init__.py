"""Markdown and Jinja, as the site and the PDFs share them."""
