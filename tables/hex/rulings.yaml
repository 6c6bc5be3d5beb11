title: Open Questions
label: Question
columns: [Ruling †]
rows:
  How does 6–12 divide on a Hazard Roll?: Locality is 6–7, Clue is 8–9, and Reprieve is 10–12. The source gives their order, but these ranges could not be confirmed.
  How fast is the party?: One hex a Watch, halved in difficult terrain, doubled on a road and doubled by Riding Hard. The factors multiply, and half a hex carries over.
  Which ground counts on a map?: That of the hex being entered. Only swamp, jungle and mountains are difficult. Rivers cost nothing, and open water needs a boat, which crosses it as if it were open ground.
  How long does Exploring take?: One Watch, or two in difficult terrain. Neither roads nor Riding Hard shorten it.
  What does a Forced March cost?: 1 Fatigue for the day’s fourth Watch of Travel or Explore, and 1 for each after it.
  Who tires when mounted?: The mount takes Exhaustion and Forced Marches, both take Riding Hard, and the costs add up. A mount dies of its fourth Fatigue after that Watch’s movement. It recovers 1 at dawn.
  What does Forage yield?: A day’s food for the whole party, pass or fail. Success adds 1d4+2 rations in all, not each.
  When must a character Sleep?: In any two Watches of the day. Check at dawn.
  What does being lost do?: The party makes no progress until it Reorients.
  What are a specialist’s odds?: The source gives none, so the Warden decides whether the Expiration is avoided. A skilled character with the supplies may Test instead.
  When is weather extreme?: When the Warden says so. Then rest does nothing outside a Fortified camp, and every exposed Watch is a Might Test.
  Whose score is Tested?: The party uses its best Savvy. A skilled character Tests their own Savvy against an Expiration.
  Does unsheltered sleep count?: Not in extreme weather. Only sleep in a Fortified camp then goes toward the 8 hours.
  What counts as rest for Exhaustion?: A Watch of Sleep or Guard. In extreme weather it must be in a Fortified camp, or the Fatigue is taken after all.
  How long is a camp Fortified?: From the Watch in which it is built until the party Travels on. Exploring, Foraging and Reorienting are done in the open.
  When are rations eaten?: One each, at dawn, unless the party Foraged. Going without only forfeits the 1d6 recovery.
  What does a day in a settlement do?: The party is warm, safe and fed there, so each removes 1d6 Fatigue and mounts recover 1. No ration is eaten, and no Hazard is rolled.
  What does Fatigue do?: The travel rules do not say. Each Fatigue fills one of a character’s inventory slots until it is slept off. The sheets have boxes for 10.
  Who is surprised?: The party is, by a Threat at night with no guard, and the foes then act first. Otherwise, follow your own game.
  What if a mount dies?: The whole party goes on foot.
