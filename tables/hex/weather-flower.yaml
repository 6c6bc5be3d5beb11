title: Weather flower
when: At dawn
roll: flower
start: 5
rows:
  1: Clear and still
  2: Bright and dry
  3: Warm haze
  4: Dawn frost
  5: High cloud
  6: Close and humid
  7: Fresh breeze
  8: Thin mist
  9: Cold wind
  10: Low cloud
  11: Fog until noon
  12: Gusty showers
  13: Drizzle
  14: Driving sleet
  15: Steady rain
  16: Distant thunder
  17: Hailstorm
  18: Downpour
  19: Howling gale
legend:
  Hailstorm: Extreme weather.
  Howling gale: Extreme weather.
