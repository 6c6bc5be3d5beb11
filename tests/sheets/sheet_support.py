"""A game that is not shipped, and its sheets read back."""

import pdfplumber

MM = 72 / 25.4

GAME = {
    "tables/sea/wind.yaml": """
        roll: d6
        choice: season
        columns: [Dry, Wet]
        rows:
          1-3: [Calm, Gale]
          4-6: [Breeze, Gale]
        streak: {result: Gale, times: 2, becomes: Typhoon}
    """,
    "tables/sea/sighting.yaml": """
        roll: d4
        columns: [Sighting, Detail]
        rows:
          1-2: [Sail, "((2d4)) oars, with ((cargo))"]
          3-4: [Reef, Go round]
        variants:
          anchored: {ignore: 3-4}
          blind: {counts_as: {Reef: Sail}}
    """,
    "tables/sea/cargo.yaml": """
        choice: coast
        rows:
          North: furs
          South: pepper
    """,
    "content/sea/journey.yaml": """
        title: Voyage
        kind: pointcrawl
        watches: [Forenoon, {title: Dog, night: true}]
        route:
          crossing:
            options:
              strait: {length: 2}
              ocean: {length: 9}
        setup:
          season: [Dry, Wet]
        counters:
          scurvy: {title: Scurvy, for: character, most: 3}
        each_day:
          - roll: wind
        actions:
          sail:
            steps: {move: 1}
        each_watch:
          - roll: sighting
    """,
}

HERO = {
    "content/hero.sheet.yaml": """title: Adventurer
fill: villager
rows:
  - [Name, Trade]
  - [{box: STR}, {box: DEX}, {track: HP, boxes: 10}]
  - [{slots: Pack, count: 10}, {clock: Doom, segments: 6}, {usage: Torch, die: d8}]
  - [{grid: Debts, columns: [To, Owed], count: 4}]
  - [{lines: Notes}]
""",
    "tables/villager.yaml": """
        fields:
          Name: ((Agnes | Bartle | Odile | Wren))
          Trade: ((tinker | sexton))
          STR: ((3d6))
          HP: ((1d6))
          Pack: a knife (d6, small), ((3 different gear))
        text: ((Name)), with ((STR)) and ((HP))
        ---
        id: gear
        rows: ["rope, 50 feet", flint and steel, chalk]
    """,
}


def with_sheet(text):
    """The game, with `text` on the line of its `sheet:` key, which is line 20."""
    file = "content/sea/journey.yaml"
    return GAME | {file: f"{GAME[file].rstrip()}\n        sheet: {text}\n"}


def print_sheet(folder, output, *arguments):
    result = folder.run("sheet", *arguments, "-o", output)
    assert result.exit_code == 0, result.output
    return pdfplumber.open(output)


def text_of(pdf):
    """In the order in which it was set, so that a cell's lines stay together."""
    words = (word for page in pdf.pages for word in page.extract_words(use_text_flow=True))
    return " ".join(word["text"] for word in words).replace("\xa0", " ")


def fields_of(page):
    return [each["data"] for each in page.annots if each["data"]["Subtype"].name == "Widget"]


def tips_of(pdf):
    """What a reader says of each field."""
    return [field["TU"].decode("latin-1") for page in pdf.pages for field in fields_of(page)]
