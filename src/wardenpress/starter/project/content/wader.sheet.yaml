# yaml-language-server: $schema=../.schemas/sheet.schema.json
# A sheet to print, or to fill in on the site. Each row lists parts that stand side by side.

title: Wader
# The fields of this generator go to the parts with the same labels.
fill: wader
rows:
  - [Name, Trade]
  - [{box: Grit}, {box: Wits}, {track: HP, boxes: 10}]
  - [{slots: Pack, count: 8}, {clock: Fever, segments: 6}, {usage: Lantern, die: d8}]
  - [{grid: Debts, columns: [To, What is owed], count: 4}]
  - [{lines: Notes}]
