title: Test
when: Add the score, 3 to 18
roll: d20
modifier: [3, 18]
rows:
  19 or less: Failure
  20+: Success
