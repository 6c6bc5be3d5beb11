title: Desert
when: The ground where they meet
roll: d6
columns: [Ground, Effect]
rows:
  1-3: [Flat, Sight to Distant; surprise unlikely.]
  4-5: [Gentle slope, "Slow up, fast down. Ranged Enhanced from above. ((slope))"]
  6: [Shifting sands, "Slow going; blown sand limits sight: ((visibility))"]
