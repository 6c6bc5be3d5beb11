title: Wilderness
panels:
  - title: Setting out and weather
    blocks:
      - distances
      - paths
      - terrain
      - weather
      - quick-reference.md#on-the-way
  - title: The Watch
    blocks:
      - quick-reference.md#each-watch
      - quick-reference.md#when-they-act
      - events
      - lost
      - weather-shift
  - title: Encounters
    note: Doings are this project’s example
    blocks:
      - quick-reference.md#encounter
      - reaction
      - quick-reference.md#if-it-comes-to-a-fight
      - folk-doings
      - beast-doings
      - fey-doings
  - title: Food and camp
    blocks:
      - supply
      - quick-reference.md#fatigue-and-hunger
      - quick-reference.md#when-they-camp
      - quick-reference.md#if-they-skip-camp
      - quick-reference.md#after-dark
  - title: On the road
    players: true
    blocks:
      - players.md#each-watch-choose-one
      - players.md#carry-a-light
      - players.md#what-it-costs
# A page for each Difficulty, with all that an event there leads to.
inserts:
  for: terrain
  note: This project’s examples
  blocks: [encounter, signs, losses, barriers, discoveries]
