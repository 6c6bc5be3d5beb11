title: Weather
when: At dawn
roll: d6
choice: season
columns: [Spring, Summer, Fall, Winter]
rows:
  1: [Nice, Nice, Fair, Fair]
  2: [Fair, Nice, Fair, Unpleasant]
  3: [Fair, Fair, Unpleasant, Inclement]
  4: [Unpleasant, Unpleasant, Inclement, Inclement]
  5: [Inclement, Inclement, Inclement, Extreme]
  6: [Extreme, Extreme, Extreme, Extreme]
streak: {result: Extreme, times: 2, becomes: Catastrophic}
legend:
  Nice: No cost.
  Fair: No cost.
  Unpleasant: 1 Fatigue **or** +1 Watch.
  Inclement: 1 Fatigue **or** +1 Watch. Difficulty up a step.
  Extreme: 1 Fatigue **and** +1 Watch. Difficulty up a step.
  Catastrophic: No Travel, and no added length.†
note: Pay once, at the day’s first Travel.†
