title: Grassland
when: The ground where they meet
roll: d6
columns: [Ground, Effect]
rows:
  1-3: [Meadow, Sight to Distant; surprise unlikely.]
  4-5: [Shrubbery, Easy to hide and to surprise.]
  6: [Tall Grass, Slow going; sight to Near.]
