title: Slope
when: On a Gentle or Steep slope.†
roll: d6
rows:
  1-2: Creatures have the high ground
  3-4: Level, across the slope
  5-6: Party has the high ground
