title: Exposure
when: Each Watch out in extreme weather, add Might
roll: d20
modifier: [3, 18]
columns: [Test, The character]
rows:
  19 or less: [Failure, Takes 1 Fatigue.]
  20+: [Success, Bears it.]
