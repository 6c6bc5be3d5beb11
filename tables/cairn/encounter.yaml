# The Difficulty is chosen once. Every table that leads here inherits the choice.
title: Encounter
choice: terrain
label: Difficulty
columns: [Creature]
rows:
  Easy: ((easy-creatures))
  Tough: ((tough-creatures))
  Perilous: ((perilous-creatures))
