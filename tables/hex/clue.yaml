title: Clues
when: On a Clue
roll: d6
choice: terrain
columns: [Open, Difficult]
rows:
  1:
    Open: A sunken lane leads to a hidden feature
    Difficult: A line of old stakes leads to a hidden feature
  2:
    Open: A milestone names what lies in the next hex
    Difficult: A map of the next hex is scratched on a rock
  3:
    Open: A tinker has news of the way ahead
    Difficult: A trapper has news of the way ahead
  4:
    Open: Game has passed within the hour
    Difficult: Birds nest close by, and their eggs are in reach
  5:
    Open: A dog barks where no village is marked
    Difficult: An axe rings where nobody should live
  6:
    Open: Large tracks cross the party’s own
    Difficult: Something large has forced a way through here
