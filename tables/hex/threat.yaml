title: Threats
when: On a Threat
rows:
  - ((1d6+1)) [[Deserter|deserters]] want the party’s boots
  - A hungry [[Bear|bear]] has the party’s scent
  - The only bridge hangs by one rope
  - Wildfire runs before the wind
  - ((2d4)) [[Wolf|wolves]] close in from both sides
  - The bank gives way underfoot
note: This project’s example.
