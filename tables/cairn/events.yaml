title: Wilderness Events
when: Each Watch
roll: d6
columns: [Event, What happens]
rows:
  1: [Encounter, "Someone or something that belongs here: ((reaction))"]
  2: [Sign, "A trace of a nearby encounter, place or secret, or word of the area."]
  3: [Environment, "The terrain changes, or the weather does: ((weather-shift))"]
  4: [Loss, "A choice that costs rations, tools, time or effort."]
  5: [Exhaustion, "A barrier: 1 Fatigue each, or +1 Watch for an extra action."]
  6: [Discovery, "Food, treasure or supplies, or the area’s main feature."]
note: Roll in camp too. Roll twice when travelling at night.
