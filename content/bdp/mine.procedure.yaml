# An example procedure, played on the plan of the mine. Fatigue and waterskins are those of journey.yaml.
title: Down the Mine
description: Explore Wheal Patience room by room, while the oil lasts and the dead lie still.
map: wheal-patience
turn: {lasts: 10 minutes}

counters:
  fatigue: {title: Fatigue, for: character, most: 10, full: "Every slot is full: 0 HP"}
  water: {title: Waterskin, for: character, usage: d8}
  oil: {title: Lamp oil, usage: d6, when_empty: {say: The lamp gutters and goes out.}}
  stir:
    title: The dead stir
    clock: 4
    when_full: {say: Two of the bog dead come looking for the noise., set: {stir: 0}}

actions:
  move:
    title: Move on
    steps: [{move: 1}, {reveal: yes}]
  search:
    needs: oil
    steps: {say: "{who}: whatever the room hides is found."}
  dig:
    note: The noise adds 1 to “The dead stir”.
    steps: {add: {stir: 1}}

free_actions:
  drink: {needs: water, steps: {use: water}}

each_turn:
  - {every: 2, roll: mine-events, results: {Knocking: {add: {stir: 1}}, Bad air: {add: {fatigue: 1}}}}
  - {every: 6, use: oil}
