title: Hills
when: The ground where they meet
roll: d6
columns: [Ground, Effect]
rows:
  1-3: [Broken terrain, DEX Save to move without stumbling.]
  4-5: [Gentle slope, "Slow up, fast down. Ranged Enhanced from above. ((slope))"]
  6: [Steep slope, "Slow up, fast down. Ranged and melee Enhanced from above; ranged Impaired from below. ((slope))"]
