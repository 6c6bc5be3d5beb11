title: Wilderness Events
when: Each Watch
roll: d6
columns: [Event, What happens]
rows:
  1: [Encounter, "Someone or something that belongs here: ((reaction)) — ((encounter))"]
  2: [Sign, "Something is near: ((signs))"]
  3: [Environment, "The terrain changes, or the weather does: ((weather-shift))"]
  4: [Loss, "They pick the price. ((losses))"]
  5: [Exhaustion, "1 Fatigue each, or +1 Watch for an extra action, to pass: ((barriers))"]
  6: [Discovery, "The area’s main feature, or else: ((discoveries))"]
note: Roll in camp too. Roll twice when travelling at night.
