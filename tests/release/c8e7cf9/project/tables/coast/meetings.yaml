title: Meetings
roll: 2d6
when: Each Watch
note: Nobody is met in *fog*.
label: Total
rows:
  2-4: ((1d4)) cocklers with ((cargo)) and ((/cargo))
  5-6: A ((sky)) sky, turning ((sky.Winter))
  7: ((shore)), and 1d6 crabs \((asleep))
  8-9: "A pedlar says: ((rumours))"
  10+: ((trouble:moored)) near the ((boats))
---
id: cargo
title: Coastal cargo
rows: [samphire, "((1d6)) oysters", driftwood]
