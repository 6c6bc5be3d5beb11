title: Wilderness
panels:
  - title: The day
    blocks:
      - journey-length
      - quick-reference.md#each-watch
      - weather
      - weather-shift
      - quick-reference.md#when-they-act
      - lost
      - events
  - title: Actions and camp
    blocks:
      - quick-reference.md#against-weather-and-ground
      - time-gear-skill
      - gathering
      - wildcrafting
      - complex-task
      - quick-reference.md#when-they-camp
      - quick-reference.md#one-camp-action-each
      - meals
      - sleep
      - waterskin
      - quick-reference.md#when-they-go-without
  - title: Encounters
    blocks:
      - quick-reference.md#encounter
      - grassland
      - woods
      - hills
      - mountains
      - swamp
      - desert
      - slope
      - visibility
      - surprise
      - reaction
  - title: Example creatures
    blocks:
      - grassland-creatures
      - woods-creatures
      - hills-creatures
      - mountains-creatures
      - swamp-creatures
      - desert-creatures
      - folk-doings
      - beast-doings
      - eerie-doings
  - title: Example signs and travellers
    blocks:
      - signs
      - traveller
      - traveller-trades
      - traveller-details
  - title: Example losses and barriers
    blocks:
      - losses
      - barriers
  - title: Example finds and landmarks
    blocks:
      - discoveries
      - landmark-places
      - landmark
      - landmark-details
  - title: On the road
    players: true
    blocks:
      - players.md#each-watch-choose-one
      - players.md#in-camp-also-do-one
      - players.md#what-it-costs
      - players.md#mind-your-slots
