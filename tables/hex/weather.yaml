title: Weather
when: At dawn
roll: 2d6
columns: [Weather, Counts as]
rows:
  2: [Hail or blizzard, Extreme]
  3-4: [Steady rain, Ordinary]
  5-6: [Low cloud, Ordinary]
  7-8: [Clear and still, Ordinary]
  9-10: [Gusty showers, Ordinary]
  11: [Fog until noon, Ordinary]
  12: [Scorching wind, Extreme]
note: This project’s example. The last word on extreme weather is yours.
