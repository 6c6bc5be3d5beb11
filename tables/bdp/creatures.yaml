# This project’s examples: the game has no creature tables by terrain.
# Several tables can share a file: each has an id, and --- stands between them.
id: grassland-creatures
title: Grassland Creatures
roll: 2d6
columns: [Creature, Activity]
rows:
  2: ["1 [[Thunder bull|thunder bull]]", ((beast-doings))]
  3-5: ["((1d6+1)) [[Dun jackal|dun jackals]]", ((beast-doings))]
  6-8: ["((2d4)) [[Drover|drovers]]", ((folk-doings))]
  9-11: ["((1d4+1)) [[Toll rider|toll riders]]", ((folk-doings))]
  12: ["1 [[Walking haystack|walking haystack]]", ((eerie-doings))]
---
id: woods-creatures
title: Woods Creatures
roll: 2d6
columns: [Creature, Activity]
rows:
  2: ["1 [[Moss-backed bear|moss-backed bear]]", ((beast-doings))]
  3-5: ["((1d4+1)) [[Bristle boar|bristle boars]]", ((beast-doings))]
  6-8: ["((1d4+1)) [[Charcoal burner|charcoal burners]]", ((folk-doings))]
  9-11: ["((1d6+1)) [[Poacher|poachers]]", ((folk-doings))]
  12: ["1 [[Lantern stag|lantern stag]]", ((eerie-doings))]
---
id: hills-creatures
title: Hills Creatures
roll: 2d6
columns: [Creature, Activity]
rows:
  2: ["1 [[Barrow king|barrow king]]", ((eerie-doings))]
  3-5: ["((1d6+1)) [[Feral sheepdog|feral sheepdogs]]", ((beast-doings))]
  6-8: ["((1d4+1)) [[Shepherd|shepherds]]", ((folk-doings))]
  9-11: ["((2d4)) [[Tin miner|tin miners]]", ((folk-doings))]
  12: ["1 [[Chalk giant|chalk giant]]", ((eerie-doings))]
---
id: mountains-creatures
title: Mountains Creatures
roll: 2d6
columns: [Creature, Activity]
rows:
  2: ["1 [[Scree wyrm|scree wyrm]]", ((beast-doings))]
  3-5: ["((1d4+1)) [[Bone vulture|bone vultures]]", ((beast-doings))]
  6-8: ["((2d4)) [[Ibex|ibex]]", ((beast-doings))]
  9-11: ["((1d4+1)) [[Smuggler|smugglers]]", ((folk-doings))]
  12: ["1 [[Frost hermit|frost hermit]]", ((eerie-doings))]
---
id: swamp-creatures
title: Swamp Creatures
roll: 2d6
columns: [Creature, Activity]
rows:
  2: ["1 [[Grandmother pike|grandmother pike]]", ((beast-doings))]
  3-5: ["((2d4)) [[Arm-long leech|arm-long leeches]]", ((beast-doings))]
  6-8: ["((1d4+1)) [[Peat cutter|peat cutters]]", ((folk-doings))]
  9-11: ["((1d4+1)) [[Bog dead|bog dead]]", ((eerie-doings))]
  12: ["1 [[Heron witch|heron witch]]", ((eerie-doings))]
---
id: desert-creatures
title: Desert Creatures
roll: 2d6
columns: [Creature, Activity]
rows:
  2: ["1 [[Glass scorpion|glass scorpion]]", ((beast-doings))]
  3-5: ["((1d6+1)) [[Dune hyena|dune hyenas]]", ((beast-doings))]
  6-8: ["((2d6)) [[Salt trader|salt traders]]", ((folk-doings))]
  9-11: ["((1d4+1)) [[Well guard|well guards]]", ((folk-doings))]
  12: ["1 [[Dust oracle|dust oracle]]", ((eerie-doings))]
