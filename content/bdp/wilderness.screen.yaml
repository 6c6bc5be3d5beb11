title: Wilderness
panels:
  - title: Setting out and weather
    blocks:
      - journey-length
      - weather
      - quick-reference.md#against-weather-and-ground
      - time-gear-skill
      - weather-shift
      - waterskin
  - title: The Watch
    note: Landmarks are this project’s example
    blocks:
      - quick-reference.md#each-watch
      - quick-reference.md#when-they-act
      - lost
      - events
      - quick-reference.md#when-they-go-without
      - complex-task
      - quick-reference.md#landmark
      - landmark-details
  - title: Encounters
    note: Doings are this project’s example
    blocks:
      - quick-reference.md#encounter
      - surprise
      - reaction
      - quick-reference.md#if-it-comes-to-a-fight
      - slope
      - visibility
      - folk-doings
      - beast-doings
      - eerie-doings
  - title: Food and camp
    blocks:
      - gathering
      - wildcrafting
      - quick-reference.md#when-they-camp
      - quick-reference.md#one-camp-action-each
      - meals
      - sleep
  - title: On the road
    players: true
    blocks:
      - players.md#each-watch-choose-one
      - players.md#in-camp-also-do-one
      - players.md#what-it-costs
      - players.md#mind-your-slots
# A page for each terrain, with all that an event there leads to.
inserts:
  for: terrain
  note: All but the ground is this project’s example
  blocks: [encounter, signs, losses, barriers, discoveries, landmark-places]
