"""Markdown pages, and the dice tables in them."""
