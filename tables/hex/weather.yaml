title: Weather
when: At dawn
roll: 2d6
rows:
  2: Hailstorm
  3-4: Steady rain
  5-6: Low cloud
  7-8: Clear and still
  9-10: Gusty showers
  11: Fog until noon
  12: Howling gale
legend:
  Hailstorm: Extreme weather.
  Howling gale: Extreme weather.
