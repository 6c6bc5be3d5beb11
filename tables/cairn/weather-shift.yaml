title: Weather Shift
when: When the weather turns.†
roll: d6
columns: [Shift, By]
rows:
  1: [Way worse, Two steps†]
  2-3: [Worse, One step†]
  4-5: [Better, One step†]
  6: [Way better, Two steps†]
note: From Nice to Extreme, no further. It does not count toward Catastrophic. The day’s next Travel pays any increase.†
