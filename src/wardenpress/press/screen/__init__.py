"""Screens that fit themselves: measure once, plan by arithmetic, lay out once, and verify."""
