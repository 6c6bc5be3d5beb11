# An example pointcrawl. Each path answers the questions of journey.yaml.
title: Tinners’ Moor
journey: journey
points:
  Stannard:
    at: [0, 2.1]
    icon: town
    text: The assay town, where the bell has had no tin to ring for since harvest. Rations, rope and lamp oil are for sale.
  Gallows Gate:
    at: [1.25, 2.5]
    icon: tower
    text: ((1d3+1)) [[Toll rider|toll riders]] take a tenth of any metal. They let nobody through who carries a green coin.
  The Wet Ewe:
    at: [0.55, 0.95]
    icon: village
    text: A drovers’ inn. The last miner to come down sleeps in its loft, and knocks on the wall in threes.
  Blackpool Cuttings:
    at: [2.45, 2.95]
    icon: camp
    text: The [[Peat cutter|peat cutters]] have dug up nine old bodies this month. Each one lay with its head toward the mine.
  Nine Maidens:
    at: [1.85, 1.35]
    icon: stones
    text: Eight stones and a hole. The miners took the ninth for a lintel. A camp inside the ring has no event.
  Collier’s Hearth:
    at: [1.3, 0]
    icon: camp
    text: A [[Charcoal burner|charcoal burner]] with a winter’s charcoal unsold. She will guide the party to the mine, but not into it.
  Smelters’ Bridge:
    at: [3.05, 1.85]
    icon: bridge
    text: The furnace is cold, and the stream runs green. Drinking from it costs 1 Fatigue.
  Wheal Patience:
    at: [3.3, 0.3]
    icon: mine
    text: Twelve miners went down, and one came up. [The workings](wheal-patience.map.yaml) have a plan of their own.
  The smugglers’ adit:
    at: [4.15, 1.3]
    icon: cave
    hidden: true
    text: Two [[Smuggler|smugglers]] store untaxed tin behind a thorn tree. Their tunnel comes out in the mine’s sump.
paths:
  - {between: [Stannard, Gallows Gate], distance: medium, path: road, terrain: easy, land: grassland}
  - {between: [Stannard, The Wet Ewe], distance: short, path: road, terrain: easy, land: grassland}
  - {between: [Gallows Gate, Blackpool Cuttings], distance: short, path: trail, terrain: perilous, land: swamp}
  - {between: [Gallows Gate, Nine Maidens], distance: short, path: trail, terrain: tough, land: hills}
  - {between: [The Wet Ewe, Collier’s Hearth], distance: short, path: trail, terrain: tough, land: woods}
  - {between: [The Wet Ewe, Nine Maidens], distance: medium, path: wilderness, terrain: tough, land: hills}
  - {between: [Blackpool Cuttings, Smelters’ Bridge], distance: medium, path: wilderness, terrain: perilous, land: swamp}
  - {between: [Nine Maidens, Smelters’ Bridge], distance: medium, path: trail, terrain: tough, land: hills}
  - between: [Collier’s Hearth, Wheal Patience]
    distance: long
    path: wilderness
    terrain: tough
    land: woods
    ascending: yes
    back: {ascending: no}
  - between: [Smelters’ Bridge, Wheal Patience]
    distance: medium
    path: road
    terrain: perilous
    land: mountains
    ascending: yes
    back: {ascending: no}
  - {between: [Smelters’ Bridge, The smugglers’ adit], distance: short, path: wilderness, terrain: tough, land: hills}
