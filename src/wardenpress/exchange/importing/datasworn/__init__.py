"""Datasworn, the JSON format of Ironsworn and its kin. Versions 0.0 and 0.1 are read."""
