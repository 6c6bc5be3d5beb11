id: weather
roll: d6
choice: season
columns: [Summer, Winter]
read: pick
rows:
  1-3: [Midges, Frost]
  4-5: [Drizzle, Sleet]
  6: [Gale, Gale]
streak: {result: Gale, times: 2, becomes: Hurricane}
---
id: risk
roll: d6
modifier: [-2, 0]
rows: {1 or less: Threat, 2-3: Clue, 4-6: Calm}
variants:
  camp: {title: In camp, counts_as: {Threat: Clue}}
---
id: perils
roll: d6
rows: {1: Sinkhole, 2: Fork, 3-6: Only reeds}
---
id: rumours
unique: true
rows: [The well is dry, The reeve lies, The bell rings, The ferry leaks]
---
id: finds
choice: terrain
columns: [Plains, Woods, Hills, Swamp, Water, Ashlands]
read: pick
rows:
  - [A sheepfold, A hollow oak, A cairn, ((1d4)) sunken punts, A wreck, Cinders]
  - [The hut of ((names)), A kiln, "", "", "", ""]
  - ["((2d6)) geese", A boar, A beacon, Leeches, A buoy, Smoke]
