title: Wilderness Events
when: Each Watch
roll: d6
columns: [Event, What happens]
rows:
  1: [Encounter, "Someone is there: ((encounter))"]
  2: [Sign, "Foreshadow a second roll: ((events:sign))"]
  3: [Environment, "The terrain changes, or the weather does: ((weather-shift))"]
  4: [Loss, "A choice that costs rations, tools, time or effort."]
  5: [Exhaustion, "A barrier: 1 Fatigue each, or +1 Watch."]
  6: [Discovery, "Supplies, rations, a Foraging yield, or what they seek."]
variants:
  camp:
    title: In camp
    ignore: 4-6
  sign:
    title: After a Sign
    reroll: Sign
note: In camp, 4–6 is no event.† After a Sign, reroll another Sign.†
