"""Creatures, spells and gear: the rows of a table that have names and labelled fields."""
