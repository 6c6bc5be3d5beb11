"""YAML as nodes that know their line, and the taking of values from them."""
