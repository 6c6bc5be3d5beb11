title: Open Questions
label: Question
columns: [Ruling †]
rows:
  How often is weather rolled?: Once a day, and the day’s first Travel pays for it. The source also says each Watch, which remains an option.
  What is Catastrophic?: It takes the place of a second Terrible in a row, and goes on while Terrible keeps coming up. Nobody can Travel, and the journey gets no longer.
  What does getting lost cost?: The party is lost on 1–2 on a trail and 1–3 in wilderness. The Watch counts as travelled and the length grows by 1, which wastes exactly one Watch.
  When does the party arrive?: As soon as the Watches travelled reach the length. Check right after Travel, before the event.
  What is a 4–6 in camp?: No event. Do not roll again.
  Does a Sign’s second roll happen?: No, it is only foreshadowed. If it is another Sign, reroll it.
  How far does weather shift?: Two steps worse on a 1, one worse on 2–3, one better on 4–5, two better on a 6, and never past Nice or Terrible. The day’s next Travel pays any increase, and nothing is refunded. A shift plays no part in a streak.
  Who gets a Gathering yield?: Each character who gathers. Skill never improves a dash, or goes past 1d8.
  Which terrain is which?: Plains is Grassland, and Forest is Woods. Jungle uses the rows for Forest, but stays perilous.
  How often can maps help?: Check Maps succeeds on a 1, as written, and is tried once a camp. It never removes the last Watch.
  When is the slope die rolled?: Whenever the ground is a Gentle or Steep slope. Other ground in hills, mountains and desert needs no roll.
  What does surprise do?: The surprised side cannot act in the first round. If your copy of the game’s combat rules says otherwise, follow that.
  Which weapons work waist-deep?: Both Ranged and Reach weapons escape being Impaired.
  Who recovers in camp?: Only a character who both eats and sleeps that day. Normal sleep without its gear is Perilous.
  What does a change of terrain do?: An Environment event changes the land for encounters and Gathering, but not the length.
  How much is eaten?: One meal a day each. When the chosen food runs out, rations stand in, and then cooked meat or greens.
  What if the party camps twice in a day?: A camp by day does not spoil the night’s sleep, but only 1 ability point is restored. If anyone camps, the Watch’s event is rolled as in camp.
  When is a waterskin rolled?: Whenever its owner drinks. The source sets no daily amount, and no cost for going without.
  How is a length halved for horses?: Round up.
  What does a day in a settlement do?: A bed and a meal clear Fatigue and end Deprivation, and waterskins are filled. No ration is eaten and no event is rolled, but the weather is.
