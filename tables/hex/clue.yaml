title: Clues
when: On a Clue
rows:
  - A sunken lane leads to a hidden feature
  - A tower shows in the next hex
  - A tinker has news of the way ahead
  - Deer have passed within the hour
  - Smoke rises where no village is marked
  - Large tracks cross the party’s own
note: This project’s example.
