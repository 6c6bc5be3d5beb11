title: Check Maps
when: Camp action
roll: d6
rows:
  1: Shortcut
  2-6: No better route
legend:
  Shortcut: −1 Watch, though at least one always remains.†
