# yaml-language-server: $schema=../.schemas/table.schema.json
# A table may have columns. With `read: pick`, you choose one of them and then roll.

title: Weather
when: At dawn
roll: d6
columns: [Summer, Winter]
read: pick
rows:
  1-2: [Heat haze, Hard frost]
  3-4: [Drizzle, Sleet]
  5: [Fog, Freezing fog]
  6: [Thunder, Flood]
note: In any fog, the guide loses the way on a 1 or 2 on a d6.
