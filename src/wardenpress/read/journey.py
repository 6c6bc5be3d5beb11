"""journey.yaml."""

import posixpath

from wardenpress.model.journey import Journey
from wardenpress.model.source import Source
from wardenpress.model.summary import PieceSummary, Summary
from wardenpress.read.fields import FieldReader


def read_journey(file: str, text: str) -> Source:
    reader = FieldReader(file, text)
    keys = {key.value: value for key, value in reader.pairs(reader.only_document())}
    journey_id = posixpath.splitext(file.removeprefix("content/"))[0]
    title = reader.text(keys.get("title"), "Journey")
    piece = PieceSummary(journey_id, title, file, f"{journey_id}.html")
    journey = Journey(journey_id, title, file, reader.text(keys.get("kind")))
    return Source(Summary(file, tuple(reader.problems), journey=piece), journey=journey)
