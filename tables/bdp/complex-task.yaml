title: Complex Task
when: Exploring for something specific
roll: 2d6
modifier: [0, 3]
rows:
  6 or less: No progress
  7-9: One Step
  10+: One Step, and the next without a roll
note: Add a modifier of 0 to 3.
