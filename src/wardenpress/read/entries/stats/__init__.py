"""Stat blocks as other people write them. They are known by their shape, never by their words."""
