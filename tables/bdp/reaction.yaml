title: Reaction
when: If their mood is in doubt
roll: 2d6
clamp: true
rows:
  2: Hostile
  3-5: Wary
  6-8: Curious
  9-11: Kind
  12: Helpful
variants:
  drawn:
    title: Weapons drawn
    roll: 2d6-1d4
  sheathed:
    title: Weapons sheathed
    roll: 2d6+1d4
note: "Optional: −1d4 with weapons drawn, +1d4 sheathed."
