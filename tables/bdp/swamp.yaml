title: Swamp
when: The ground where they meet
roll: d6
columns: [Ground, Effect]
rows:
  1-3: [Shrubbery, Easy to hide and to surprise.]
  4-5: [Knee-deep water, DEX Saves at disadvantage.]
  6: [Waist-high water, "DEX Saves at disadvantage; all but Ranged and Reach weapons Impaired.†"]
