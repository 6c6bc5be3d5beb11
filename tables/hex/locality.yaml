title: Localities
when: On a Locality
roll: d6
choice: terrain
columns: [Open, Difficult]
rows:
  1-2:
    Open: "The weather turns: ((weather))"
    Difficult: "The weather turns: ((weather))"
  3:
    Open: A rival gets one step nearer their goal
    Difficult: A rival finds an easier way, and gains a day
  4:
    Open: Horns call a muster, one village after another
    Difficult: Somebody has moved the waymarks
  5:
    Open: A ruined mill still turns
    Difficult: A hermit’s hut stands on the only level ground
  6:
    Open: Fresh offerings lie at a standing stone
    Difficult: A lost expedition’s tents are still pitched
