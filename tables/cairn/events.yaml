title: Wilderness Events
when: Each Watch
roll: d6
columns: [Event, What happens]
rows:
  1: [Encounter, "Something lives here: ((encounter)). Mood: ((reaction))"]
  2: [Sign, "((signs)). It hints at something near."]
  3: [Environment, "The terrain changes, or the weather does: ((weather-shift))"]
  4: [Loss, "They pick the price. ((losses))"]
  5: [Exhaustion, "1 Fatigue each, or +1 Watch for an extra action, to pass: ((barriers))"]
  6: [Discovery, "The area’s main feature, or else: ((discoveries))"]
note: Roll in camp too. Roll twice when travelling at night.
