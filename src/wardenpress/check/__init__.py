"""Finds the problems in a project's model. Each rule is a small function."""
