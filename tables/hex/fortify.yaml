title: Fortify
when: Add Savvy
roll: d20
modifier: [3, 18]
columns: [Test, The camp]
rows:
  19 or less: [Failure, Lies open to the weather.]
  20+: [Success, Is Fortified.]
