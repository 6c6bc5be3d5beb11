# yaml-language-server: $schema=../.schemas/table.schema.json
# A plain list needs no numbers. Six rows make a d6; add two, and it is a d8.

title: Cargo
rows:
  - smoked eels
  - a cask of peat whisky
  - bundled reeds
  - a caged bittern
  - untaxed salt
  - a coffin, knocking
