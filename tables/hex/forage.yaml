title: Forage
when: Add Savvy
roll: d20
modifier: [3, 18]
columns: [Test, The party finds]
rows:
  19 or less: [Failure, A day’s food.]
  20+: [Success, "A day’s food, and ((1d4+2)) iron rations in all.†"]
