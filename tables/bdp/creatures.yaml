# This project’s examples: the game has no creature tables by terrain.
# Several tables can share a file: each has an id, and --- stands between them.
id: grassland-creatures
title: Grassland Creatures
roll: 2d6
columns: [Creature, Stats, Activity]
rows:
  2: [1 thunder bull, "9 HP, 1 Armor, STR 17, DEX 8, WIL 12, horns d10", ((beast-doings))]
  3-5: [((1d6+1)) dun jackals, "2 HP, STR 7, DEX 14, WIL 7, bite d6", ((beast-doings))]
  6-8: [((2d4)) drovers, "3 HP, STR 11, DEX 10, WIL 10, goad d6", ((folk-doings))]
  9-11: [((1d4+1)) toll riders, "4 HP, 1 Armor, STR 12, DEX 12, WIL 9, lance d8", ((folk-doings))]
  12: [1 walking haystack, "7 HP, STR 14, DEX 5, WIL 15, pitchfork d8", ((eerie-doings))]
---
id: woods-creatures
title: Woods Creatures
roll: 2d6
columns: [Creature, Stats, Activity]
rows:
  2: [1 moss-backed bear, "8 HP, 1 Armor, STR 16, DEX 9, WIL 11, claws d10", ((beast-doings))]
  3-5: [((1d4+1)) bristle boars, "4 HP, STR 13, DEX 10, WIL 8, tusks d6", ((beast-doings))]
  6-8: [((1d4+1)) charcoal burners, "3 HP, STR 11, DEX 9, WIL 11, hatchet d6", ((folk-doings))]
  9-11: [((1d6+1)) poachers, "3 HP, STR 10, DEX 13, WIL 9, bow d6", ((folk-doings))]
  12: [1 lantern stag, "6 HP, STR 12, DEX 16, WIL 17, antlers d8", ((eerie-doings))]
---
id: hills-creatures
title: Hills Creatures
roll: 2d6
columns: [Creature, Stats, Activity]
rows:
  2: [1 barrow king, "8 HP, 2 Armor, STR 14, DEX 8, WIL 16, bronze sword d8", ((eerie-doings))]
  3-5: [((1d6+1)) feral sheepdogs, "2 HP, STR 8, DEX 13, WIL 9, bite d6", ((beast-doings))]
  6-8: [((1d4+1)) shepherds, "3 HP, STR 10, DEX 11, WIL 11, sling d4", ((folk-doings))]
  9-11: [((2d4)) tin miners, "3 HP, STR 13, DEX 8, WIL 10, pick d6", ((folk-doings))]
  12: [1 chalk giant, "10 HP, 1 Armor, STR 18, DEX 6, WIL 9, club d12", ((eerie-doings))]
---
id: mountains-creatures
title: Mountains Creatures
roll: 2d6
columns: [Creature, Stats, Activity]
rows:
  2: [1 scree wyrm, "10 HP, 2 Armor, STR 16, DEX 11, WIL 12, jaws d10", ((beast-doings))]
  3-5: [((1d4+1)) bone vultures, "3 HP, STR 9, DEX 14, WIL 7, beak d6", ((beast-doings))]
  6-8: [((2d4)) ibex, "2 HP, STR 11, DEX 15, WIL 6, horns d6", ((beast-doings))]
  9-11: [((1d4+1)) smugglers, "4 HP, 1 Armor, STR 11, DEX 12, WIL 10, crossbow d8", ((folk-doings))]
  12: [1 frost hermit, "6 HP, STR 8, DEX 9, WIL 18, icy touch d8", ((eerie-doings))]
---
id: swamp-creatures
title: Swamp Creatures
roll: 2d6
columns: [Creature, Stats, Activity]
rows:
  2: [1 grandmother pike, "8 HP, 1 Armor, STR 16, DEX 12, WIL 10, jaws d10", ((beast-doings))]
  3-5: [((2d4)) arm-long leeches, "1 HP, STR 5, DEX 8, WIL 4, bite d4", ((beast-doings))]
  6-8: [((1d4+1)) peat cutters, "3 HP, STR 12, DEX 9, WIL 10, spade d6", ((folk-doings))]
  9-11: [((1d4+1)) bog dead, "4 HP, 1 Armor, STR 13, DEX 5, WIL 12, noose d6", ((eerie-doings))]
  12: [1 heron witch, "5 HP, STR 9, DEX 15, WIL 16, bill d8", ((eerie-doings))]
---
id: desert-creatures
title: Desert Creatures
roll: 2d6
columns: [Creature, Stats, Activity]
rows:
  2: [1 glass scorpion, "7 HP, 2 Armor, STR 14, DEX 12, WIL 8, sting d10", ((beast-doings))]
  3-5: [((1d6+1)) dune hyenas, "3 HP, STR 11, DEX 12, WIL 7, bite d6", ((beast-doings))]
  6-8: [((2d6)) salt traders, "3 HP, STR 10, DEX 10, WIL 12, knife d6", ((folk-doings))]
  9-11: [((1d4+1)) well guards, "4 HP, 1 Armor, STR 12, DEX 12, WIL 11, spear d8", ((folk-doings))]
  12: [1 dust oracle, "6 HP, STR 6, DEX 17, WIL 17, scouring wind d8", ((eerie-doings))]
