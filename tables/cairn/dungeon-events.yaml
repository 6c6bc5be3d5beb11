title: Dungeon Events
when: If they linger, hurry, make noise or enter a new area
roll: d6
columns: [Event, What happens]
rows:
  1: [Encounter, "One of the place’s dwellers comes. Its mood: ((reaction))"]
  2: [Sign, "They find tracks, a smell, an empty lair or a victim."]
  3: [Environment, "The place gets worse: water rises, a roof gives way or a rite draws to its end."]
  4: [Loss, "A light goes out or a spell fails. They must see to it before going on."]
  5: [Exhaustion, "They rest and roll again, or each takes 1 Fatigue or eats a Ration."]
  6: [Quiet, "Nothing troubles them for now."]
