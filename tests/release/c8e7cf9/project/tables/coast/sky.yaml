title: Sky
roll: d6
choice: season
columns: [Summer, Winter]
read: pick
rows:
  1-2: [Clear, Grey]
  3: [Grey, Squall]
  4-6:
    Summer: Squall
    Winter: Squall
streak: {result: Squall, times: 2, becomes: Tempest}
legend:
  Squall: Wet through.
  Tempest: Nobody travels.
