title: Wilderness
panels:
  - title: Setting out and weather
    blocks:
      - distances
      - paths
      - terrain
      - quick-reference.md#on-the-way
      - quick-reference.md#fatigue-and-hunger
      - weather
      - weather-shift
  - title: The Watch
    blocks:
      - quick-reference.md#each-watch
      - quick-reference.md#when-they-act
      - lost
      - supply
      - events
      - reaction
      - quick-reference.md#when-they-camp
      - quick-reference.md#if-they-skip-camp
      - quick-reference.md#after-dark
  - title: Example creatures
    blocks:
      - encounter
      - easy-creatures
      - tough-creatures
      - perilous-creatures
      - folk-doings
      - beast-doings
      - fey-doings
  - title: Example events
    blocks:
      - signs
      - losses
      - barriers
      - discoveries
  - title: On the road
    players: true
    blocks:
      - players.md#each-watch-choose-one
      - players.md#carry-a-light
      - players.md#what-it-costs
