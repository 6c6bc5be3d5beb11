title: Reaction
when: If their mood is in doubt
roll: 2d6
rows:
  2: Hostile
  3-5: Wary
  6-8: Curious
  9-11: Kind
  12: Helpful
