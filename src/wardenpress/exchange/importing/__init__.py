"""Reads other tools' files into `TableData`, which `to_yaml` writes. Start with `importer`."""
