title: Across the marsh
kind: hexcrawl
watches: [Morning, Afternoon]
route:
  terrain:
    options:
      open: {covers: [plains, ashlands]}
      difficult: {speed: 1/2, covers: [forest, hills, swamp]}
  road:
    options: {no: , yes: {speed: 2}}
impassable: [water]
may_arrive: not lost
counters:
  water: {title: Water, start: 3, least: 0, most: 3, levels: [Empty, d4, d6, d8]}
  chill: {title: Chill, for: character, most: 9}
marks:
  lost: {title: Lost, lasts: day}
actions:
  travel:
    steps: {move: 1}
  explore:
    steps: {reveal: yes}
free_actions:
  warm: {title: Warm up, needs: chill > 0, steps: {add: {chill: -1}}}
each_watch:
  - roll: perils
    results:
      Sinkhole: {add: {chill: 1}}
      Fork:
        ask: Which way?
        answers:
          left: {title: Left, steps: [{roll: weather}, {peek: villager}]}
          right: {title: Right, steps: {set: {lost: yes}}}
day_end:
  - add: {water: -1}
