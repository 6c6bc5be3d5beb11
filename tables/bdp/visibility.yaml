title: Visibility
when: Each round in shifting sands
roll: d6
columns: [Sight reaches]
rows:
  1-3: Far
  4-5: Near
  6: Close
