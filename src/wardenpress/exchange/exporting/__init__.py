"""`flatten` reduces tables to what other tools support. Each `to_*` module writes a format."""
