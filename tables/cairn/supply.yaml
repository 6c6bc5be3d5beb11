title: Supply
when: Hunting, fishing or foraging
label: Characters
columns: [Rations]
rows:
  One: 1d4
  Two: 1d6
  Three: 1d8
  Four: 1d10
  Five or more: 1d12
ladder: [1d4, 1d6, 1d8, 1d10, 1d12]
note: Experience or gear may raise the yield.
