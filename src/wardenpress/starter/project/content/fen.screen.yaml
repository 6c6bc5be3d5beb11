# yaml-language-server: $schema=../.schemas/screen.schema.json
# Each NAME.screen.yaml becomes a PDF in output/print/, with one panel to a page.

title: The Sallow Fen
panels:
  - title: Crossing the fen
    # A block is a section of a page, or a table's id. The type is sized to fill the panel.
    blocks:
      - "index.md#each-day"
      - weather
      - "index.md#sleeping-wet"
      - encounters
      - cargo
      - ferryman
      - "index.md#lights-on-the-water"
