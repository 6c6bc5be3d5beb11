title: Among the isles
kind: hexcrawl
watches: [Flood, Ebb]
route:
  water:
    options:
      open: {speed: 1}
      reef: {speed: 1/2}
actions:
  row:
    steps: [move: 1, roll: birds]
