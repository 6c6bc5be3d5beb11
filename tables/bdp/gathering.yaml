title: Gathering
when: Hunting, foraging or fishing
label: Terrain
columns: [Hunting, Foraging, Fishing]
rows:
  Plains: [1d4, 1d4, 1]
  Hills: [1, 1, –]
  Forest: [1d6, 1d6, 1]
  Swamp: [1, 1d6, 1d4]
  Mountain: [1, 1, –]
  Desert: [1, –, –]
ladder: [1, 1d4, 1d6, 1d8]
legend:
  Hunting: Bow or spear. Raw meat.
  Foraging: No tools. Fruit and vegetables.
  Fishing: Rod or spear. Raw fish.
note: Portions for each gatherer.† Skill is a step up, but not from a dash.†
