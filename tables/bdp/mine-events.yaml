title: Mine Events
when: Every second turn in the mine
roll: d6
columns: [Event, What happens]
rows:
  1: [Knocking, Three knocks come from deeper in. The dead stir.]
  2: [Bad air, The flame burns blue. Everyone takes 1 Fatigue.]
  3: [Trace, "A boot, a pick or a green coin lies in the mud."]
  4-6: [Quiet, Water drips.]
