title: Waterskin
when: Each drink
roll: d8
choice: heat
columns: [Usual, Heat wave]
rows:
  1-2: [Steps down, Steps down]
  3: [Holds, Steps down]
  4+: [Holds, Holds]
variants:
  d6: {title: Down to d6, roll: d6}
  d4: {title: Down to d4, roll: d4}
note: "Roll the skin’s usage die: d8 → d6 → d4 → empty."
