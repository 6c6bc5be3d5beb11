id: easy-creatures
title: Easy Terrain Creatures
roll: d6
columns: [Creature, Activity]
rows:
  1: ["((1d6)) [[Pilgrim|((plural pilgrim/pilgrims))]]", ((folk-doings))]
  2: ["((1d4)) [[Tithe reeve|tithe ((plural reeve/reeves))]]", ((folk-doings))]
  3: ["((1d6)) [[Mummer|((plural mummer/mummers))]]", ((folk-doings))]
  4: ["((1d4)) [[Feral ox|feral ((plural ox/oxen))]]", ((beast-doings))]
  5: ["((2d4)) [[Coffin rook|coffin rooks]]", ((beast-doings))]
  6: ["1 [[Barley wife|barley wife]]", ((fey-doings))]
---
id: tough-creatures
title: Tough Terrain Creatures
roll: d6
columns: [Creature, Activity]
rows:
  1: ["((1d6)) [[Outlaw|((plural outlaw/outlaws))]]", ((folk-doings))]
  2: ["((1d4)) [[Resin tapper|resin ((plural tapper/tappers))]]", ((folk-doings))]
  3: ["((1d6)) [[Ash wolf|ash ((plural wolf/wolves))]]", ((beast-doings))]
  4: ["1 [[Quilled lynx|quilled lynx]]", ((beast-doings))]
  5: ["((1d4)) [[Thorn child|thorn ((plural child/children))]]", ((fey-doings))]
  6: ["1 [[Walking milestone|walking milestone]]", ((fey-doings))]
---
id: perilous-creatures
title: Perilous Terrain Creatures
roll: d6
columns: [Creature, Activity]
rows:
  1: ["((1d4)) [[Exile|((plural exile/exiles))]]", ((folk-doings))]
  2: ["((1d6)) [[Tomb thief|tomb ((plural thief/thieves))]]", ((folk-doings))]
  3: ["((1d4)) [[Shield louse|shield ((plural louse/lice))]]", ((beast-doings))]
  4: ["1 [[Blind serpent|blind serpent]]", ((beast-doings))]
  5: ["((1d4)) [[Mist widow|mist ((plural widow/widows))]]", ((fey-doings))]
  6: ["1 [[Lichen troll|lichen troll]]", ((fey-doings))]
