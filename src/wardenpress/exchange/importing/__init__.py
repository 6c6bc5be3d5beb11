"""Files become sheets of text, the `from_*` modules make drafts, and `to_yaml` writes those."""
