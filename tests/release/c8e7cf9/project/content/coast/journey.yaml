title: Along the coast
description: From light to light.
kind: pointcrawl
event_on_arrival: true
watches:
  - Morning
  - {title: Evening, usual: [comb if food < 1, walk]}
  - {title: Night, night: true, usual: [camp]}
route:
  distance:
    title: Distance
    note: As the gull flies.
    table: distance
    options: [Near, Far]
  footing:
    answers: ground
    options:
      soft: {title: Soft, row: Mud, length: 1, applies: not pony, modifier: -1}
      firm: {title: Firm, row: [Dunes], suits: season is summer}
setup:
  season: [Summer, Winter]
  pony:
  pace:
    options:
      steady: {times: 1}
      swift: {times: 1/2}
assumptions:
  nerve: [Press on, Wait]
counters:
  food: {title: Food, for: party, start: 4, least: 0, lasts: journey}
  chill: {title: Chill, for: character, most: 3, full: Too cold to row}
  luck: {title: Luck, lasts: day, shown: season is winter}
  paces: {lasts: leg}
marks:
  wet: {title: Wet, for: character, lasts: watch}
traits:
  netter:
  wits: {title: Wits, most: 2}
readings:
  sky: {title: Sky, table: sky, scale: [Clear, Grey, Squall, Tempest]}
routines:
  soak:
    - each: [{set: {wet: yes}}, {add: {chill: 1}}]
actions:
  walk:
    title: Walk
    note: Follow the withies.
    needs: sky is not tempest
    steps: [{move: 1}, {add: {paces: 1}}]
  comb:
    title: Comb the shore
    steps:
      - {gain: food, amount: forage.Yield, row: footing, upgrade: [netter, helpers]}
  camp:
    title: Camp
    choices:
      fire:
    tasks:
      sleep: {steps: {add: {chill: -1}}}
      watch: {steps: [{peek: birds}, {foretell: sky}]}
    steps:
      - {if: fire, then: [{say: "{who}: warm."}], else: [{add: {luck: 1d4}}]}
each_day:
  - roll: sky
each_watch:
  - roll: trouble
    modifier: footing
    brief: [Tracks]
    results:
      Quicksand:
        ask: Go on?
        assume: nerve
        answers:
          press_on: {title: Press on, steps: {do: soak}}
          wait: {title: Wait, steps: {add: {length: 1}}}
      Tracks: {if: night and remaining = 1 or chill >= 3, pick: footing}
      Flotsam: {add: {food: rolled}}
  - {if: night, roll: meetings, secret: true}
day_end:
  - add: {food: -1}
  - shift: {sky: -1}
forecast:
  days: 30
  expect: {chill: Chill each}
  supply: food
  per_day: 1
  assumes: [Nobody swims.]
sheet:
  party: 2
  days: 2
  prerolled_days: 3
  procedure:
    At dawn: Roll ((sky)).
    Each Watch: [Choose to **W**alk or **C**amp., Roll for trouble.]
  each_day:
    Sky: {roll: sky, example: Grey}
  each_watch:
    Action: {boxes: [W, C], example: W}
    Lookout: {night_only: true, width: 10}
    Trouble: {roll: trouble, at_night: {Moored: "trouble:moored", Met: meetings}}
  tracks:
    Chill: 3
    Water: [d8, d6, d4]
  cards:
    Walker: {Chill: 3}
