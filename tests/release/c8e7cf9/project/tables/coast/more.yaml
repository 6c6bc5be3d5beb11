id: rumours
title: Rumours
unique: true
rows: [The light is false, The bar has moved, The toll is doubled, The wreck is full]
---
id: trouble
title: Trouble
roll: d6
modifier: [-2, 2]
clamp: true
columns: [Trouble, Detail]
read: across
rows:
  1: [Quicksand, "((1d4)) rounds to get out"]
  2-3: [Tracks, Bare feet]
  4-6: [Flotsam, "((1d4)) bales"]
variants:
  moored: {title: At anchor, ignore: 4+}
  careless: {counts_as: {Tracks: Quicksand}}
  again: {reroll: [Tracks]}
  hurried: {roll: 2d6kl1}
  fog: {ranges: [1-3, none, 4-6]}
---
id: boats
title: Boats
roll: d4
read: each
columns: [First, Last]
rows: {1: [Red, Heron], 2: [Old, Promise], 3-4: [Little, Widow]}
---
id: shore
title: Shore
choice: ground
label: Ground
rows:
  Mud: A stranded seal
  Dunes: A nest of the ((birds))
---
id: forage
columns: [Yield]
ladder: [1, 1d4, 1d6, 1d8]
rows: {Mud: [1d4], Dunes: [1]}
---
id: distance
rows: {Near: 3 Watches, Far: 8 Watches}
