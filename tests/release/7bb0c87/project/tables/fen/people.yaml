id: villager
title: Villager
fields:
  Name: ((names))
  Trade: ((trades.Job as job))
  Gear: ((job.Gear))
  STR: ((3d6))
  Bonus: ((bonus at STR))
  Born in: ((weather))
---
id: names
helper: true
rows: [Agnes, Bram, Cecily, Drogo, Élise, Fulk]
---
id: trades
columns: [Job, Gear]
rows: [[embalmer, a bone saw], [sexton, a spade], [eel catcher, a trap]]
---
id: bonus
roll: 3d6
helper: true
rows: {8 or less: "-1", 9-12: "+0", 13+: "+1"}
---
id: quarrel
text: >-
  ((villager.Name as who)), a(n) ((trades.Job)), owes ((names)) ((1d4)) ((plural ox/oxen)).
  ((capital gems)) would calm ((who)), come ((rain | sleet | hail)).
---
id: gems
rows: [opal, jet, amber, garnet]
---
id: hoard
rows:
  - ((1d4 x gems))
  - ((3 different gems))
  - ((2 x again))
  - ((3d6 as n)) coins, ((n / 2)) of them false, and ((1d6 + n * 2)) pins
  - ((risk - 2))
  - ((omens))
---
id: wares
columns: [Ware, Price, Picture]
rows:
  - [Smoked eel, 2 pence, "![An eel](../art/eel.svg)"]
  - [Reed hat, 5 pence, "![A hat band](../art/eel.svg)"]
