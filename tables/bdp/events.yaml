title: Wilderness Events
when: Each Watch
roll: d6
columns: [Event, What happens]
rows:
  1: [Encounter, "Someone is there: ((encounter))"]
  2: [Sign, '((signs)). It foreshadows: ((events:sign printed as "roll a second event, not a Sign"))']
  3: [Environment, "The terrain changes, or the weather does: ((weather-shift))"]
  4: [Loss, "They pick the price. ((losses))"]
  5: [Exhaustion, "1 Fatigue each, or +1 Watch, to pass: ((barriers))"]
  6: [Discovery, "What they seek, or else: ((discoveries))"]
variants:
  camp:
    title: In camp
    ignore: 4-6
  sign:
    title: After a Sign
    reroll: Sign
note: In camp, 4–6 is no event.† What a Sign foreshadows does not happen yet.†
