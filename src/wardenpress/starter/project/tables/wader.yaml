# yaml-language-server: $schema=../.schemas/table.schema.json
# This generator fills in content/wader.sheet.yaml. A list goes into slots, one thing in each.

title: Wader
fields:
  Name: ((Alys | Bram | Linnet | Osk | Perrin | Teasel))
  Trade: ((eel catcher | reed cutter | leech gatherer | excise runner))
  Grit: ((3d6))
  Wits: ((3d6))
  HP: ((1d6+2))
  Pack: a knife (d6), a lantern, ((cargo))
