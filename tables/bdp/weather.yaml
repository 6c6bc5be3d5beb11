title: Weather
when: At dawn.†
roll: d6
choice: season
columns: [Spring, Summer, Fall, Winter]
rows:
  1: [Nice, Nice, Nice, Nice]
  2: [Nice, Nice, Nice, Unpleasant]
  3: [Nice, Nice, Unpleasant, Unpleasant]
  4: [Unpleasant, Unpleasant, Unpleasant, Unpleasant]
  5: [Unpleasant, Unpleasant, Unpleasant, Terrible]
  6: [Terrible, Terrible, Terrible, Terrible]
streak: {result: Terrible, times: 2, becomes: Catastrophic}
legend:
  Nice: No cost.
  Unpleasant: 1 Fatigue each, **or** +1 Watch.
  Terrible: 1 Fatigue each, **and** +1 Watch.
  Catastrophic: No Travel, and no added length.†
note: Pay once, at the day’s first Travel.† The season’s cloak cancels Unpleasant.
