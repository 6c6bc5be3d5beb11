"""Reads entries from a table's file or from pages, and makes a table of them."""
