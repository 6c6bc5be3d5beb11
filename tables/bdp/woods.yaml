title: Woods
when: The ground where they meet
roll: d6
columns: [Ground, Effect]
rows:
  1-3: [Scattered trees, Ranged attacks deal −1 damage.]
  4-5: [Dense woodland, Ranged attacks Impaired.]
  6: [Thick undergrowth, Slow going; sight to Near; DEX Saves at disadvantage.]
