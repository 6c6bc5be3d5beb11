"""The ways to write a table in a page."""
