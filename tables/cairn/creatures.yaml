id: easy-creatures
title: Easy Terrain Creatures
roll: d6
columns: [Creature, Stats, Activity]
rows:
  1: [((1d6)) ((plural pilgrim/pilgrims)), "2 HP, 9 STR, 10 DEX, 13 WIL, staff (d6)", ((folk-doings))]
  2: [((1d4)) tithe ((plural reeve/reeves)), "4 HP, 1 Armor, 12 STR, 10 DEX, 11 WIL, mace (d8)", ((folk-doings))]
  3: [((1d6)) ((plural mummer/mummers)), "3 HP, 9 STR, 14 DEX, 12 WIL, knife (d6)", ((folk-doings))]
  4: [((1d4)) feral ((plural ox/oxen)), "5 HP, 16 STR, 7 DEX, 6 WIL, horns (d8)", ((beast-doings))]
  5: [((2d4)) coffin rooks, "1 HP, 4 STR, 15 DEX, 9 WIL, beak (d4)", ((beast-doings))]
  6: [1 barley wife, "6 HP, 11 STR, 13 DEX, 16 WIL, sickle (d8)", ((fey-doings))]
note: This project’s example.
---
id: tough-creatures
title: Tough Terrain Creatures
roll: d6
columns: [Creature, Stats, Activity]
rows:
  1: [((1d6)) ((plural outlaw/outlaws)), "4 HP, 1 Armor, 11 STR, 13 DEX, 9 WIL, bow (d6)", ((folk-doings))]
  2: [((1d4)) resin ((plural tapper/tappers)), "3 HP, 12 STR, 11 DEX, 10 WIL, hook (d6)", ((folk-doings))]
  3: [((1d6)) ash ((plural wolf/wolves)), "4 HP, 12 STR, 14 DEX, 8 WIL, bite (d8)", ((beast-doings))]
  4: [1 quilled lynx, "5 HP, 1 Armor, 11 STR, 16 DEX, 9 WIL, claws (d8)", ((beast-doings))]
  5: [((1d4)) thorn ((plural child/children)), "3 HP, 7 STR, 15 DEX, 13 WIL, barbs (d6)", ((fey-doings))]
  6: [1 walking milestone, "8 HP, 3 Armor, 17 STR, 4 DEX, 12 WIL, topple (d10)", ((fey-doings))]
note: This project’s example.
---
id: perilous-creatures
title: Perilous Terrain Creatures
roll: d6
columns: [Creature, Stats, Activity]
rows:
  1: [((1d4)) ((plural exile/exiles)), "5 HP, 1 Armor, 13 STR, 12 DEX, 14 WIL, spear (d8)", ((folk-doings))]
  2: [((1d6)) tomb ((plural thief/thieves)), "3 HP, 10 STR, 14 DEX, 8 WIL, crowbar (d6)", ((folk-doings))]
  3: [((1d4)) shield ((plural louse/lice)), "3 HP, 2 Armor, 12 STR, 6 DEX, 4 WIL, jaws (d6)", ((beast-doings))]
  4: [1 blind serpent, "9 HP, 1 Armor, 16 STR, 12 DEX, 8 WIL, coils (d10)", ((beast-doings))]
  5: [((1d4)) mist ((plural widow/widows)), "5 HP, 6 STR, 15 DEX, 16 WIL, cold hands (d8)", ((fey-doings))]
  6: [1 lichen troll, "12 HP, 1 Armor, 18 STR, 8 DEX, 7 WIL, fists (d10)", ((fey-doings))]
note: This project’s example.
