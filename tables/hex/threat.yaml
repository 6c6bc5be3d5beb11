title: Threats
when: On a Threat
rows:
  - ((1d6+1)) deserters want the party’s boots
  - A hungry bear has the party’s scent
  - The only bridge hangs by one rope
  - Wildfire runs before the wind
  - ((2d4)) wolves close in from both sides
  - The bank gives way underfoot
note: This project’s example.
