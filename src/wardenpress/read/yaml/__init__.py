"""YAML as nodes that know their line, and the declared keys that are read from them."""
