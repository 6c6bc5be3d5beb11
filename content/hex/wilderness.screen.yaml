title: Wilderness
panels:
  - title: The Watch
    blocks:
      - quick-reference.md#each-watch
      - actions
      - speed
      - quick-reference.md#on-a-4th-watch-of-marching
      - quick-reference.md#when-mounted
      - quick-reference.md#in-extreme-weather
      - quick-reference.md#when-a-rule-says-test
      - sleep
  - title: Hazards
    blocks:
      - hazard
      - quick-reference.md#to-avert-an-expiration
      - quick-reference.md#resting
      - weather
      - threat
      - expiration
      - locality
      - clue
  - title: On the road
    players: true
    blocks:
      - players.md#each-watch-choose-one
      - players.md#what-costs-1-fatigue
      - players.md#mind-your-mount
