title: Wilderness
panels:
  - title: The Watch
    blocks:
      - quick-reference.md#each-watch
      - speed
      - actions
      - quick-reference.md#on-a-4th-watch-of-marching
  - title: Hazards
    blocks:
      - hazard
      - quick-reference.md#what-fatigue-does
      - quick-reference.md#if-it-comes-to-a-fight
      - quick-reference.md#to-avert-an-expiration
      - quick-reference.md#when-a-rule-says-test
  - title: Weather, rest and mounts
    note: The weather table is this project’s example
    blocks:
      - weather
      - quick-reference.md#in-extreme-weather
      - sleep
      - quick-reference.md#resting
      - quick-reference.md#when-mounted
  - title: On the road
    players: true
    blocks:
      - players.md#each-watch-choose-one
      - players.md#what-costs-1-fatigue
      - players.md#mind-your-slots-and-your-mount
# A page for open ground, and one for swamp, jungle and mountains.
inserts:
  for: terrain
  note: This project’s examples
  blocks: [threat, expiration, locality, clue]
