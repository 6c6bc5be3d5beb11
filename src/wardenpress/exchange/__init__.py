"""Other tools' formats, to and from the model. `to_*` modules export and `from_*` ones import."""
