title: Open Questions
label: Question
columns: [Ruling †]
rows:
  How long does a step of Difficulty last?: For that day, even on a new leg, and the day’s creatures and events are rolled at the new Difficulty. It never goes past Perilous.
  What does a step cost?: The difference in Watches between the two Difficulties, added to the journey once.
  What if the terrain changes?: The length changes by the difference, but one Watch always remains. A step taken that day counts toward harder terrain, and is never refunded.
  When is weather paid for?: Once, at the day’s first Travel.
  What is Catastrophic?: It takes the place of a second Extreme in a row, and goes on while Extreme keeps coming up. Nobody can Travel or find the way, and the journey gets no longer.
  What does getting lost cost?: The party is lost on 1–2 on a trail and 1–3 in wilderness. The Watch counts as travelled, and an action goes on finding the way, which wastes exactly one Watch. A party with a map or guide does not roll.
  When does the party arrive?: As soon as the Watches travelled reach the length. Check right after Travel, before the event. A party lost on its last Watch arrives when it finds the way.
  How far does weather shift?: Roll a d6. It is two steps worse on a 1, one worse on 2–3, one better on 4–5, two better on a 6, and never past Nice or Extreme. The day’s next Travel pays any increase, and nothing is refunded. A shift plays no part in a streak.
  What does hunger do?: A character with no Ration is Deprived and clears no Fatigue, and takes 1 Fatigue for each such day after the first. A camp with a meal ends it.
  Who eats first?: The characters, then the mounts, a whole Ration each once a day. A hungry mount is left to the Warden.
  What does spoiled sleep do?: It clears no Fatigue, but the party has still made camp.
  How much do experience and gear help Supply?: One die size, however many have them.
  What does a day in a settlement do?: A bed and a meal clear Fatigue and end Deprivation. No Ration is eaten and no event is rolled, but the weather is.
