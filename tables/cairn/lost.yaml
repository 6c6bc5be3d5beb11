title: Getting Lost
when: Travel with no road, map or guide.†
roll: d6
choice: path
columns: [Trails, Wilderness]
rows:
  1-2: [Lost, Lost]
  3: [On course, Lost]
  4-6: [On course, On course]
legend:
  Lost: Spend an action to find the way. This Watch still counts.†
