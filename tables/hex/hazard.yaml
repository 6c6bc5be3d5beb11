title: Hazard Roll
when: Each Watch
roll: d12
modifier: [-3, 0]
columns: [Hazard, What happens]
rows:
  1 or less: [Threat, "An encounter, obstacle or disaster: ((threat))"]
  2-3: [Exhaustion, "Rest for a Watch, or take 1 Fatigue."]
  4-5: [Expiration, "Gear, supplies, an animal or the way is lost: ((expiration))"]
  6-7: [Locality, "Weather turns, a clock ticks, or a place stands out: ((locality))"]
  8-9: [Clue, "A path, landmark, traveller or game: ((clue))"]
  10-12: [Reprieve, Nothing happens.]
variants:
  unguarded:
    title: Night with no guard
    counts_as: {Clue: Threat}
note: Subtract up to 3 in dangerous regions. At night with no guard, a Clue is a Threat. How 6–12 divides is a ruling.†
