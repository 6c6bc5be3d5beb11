title: Mountains
when: The ground where they meet
roll: d6
columns: [Ground, Effect]
rows:
  1-3: [Gentle slope, "Slow up, fast down. Ranged Enhanced from above. ((slope))"]
  4-5: [Steep slope, "Slow up, fast down. Ranged and melee Enhanced from above; ranged Impaired from below. ((slope))"]
  6: [Cliff, A dangerous drop borders the fight.]
