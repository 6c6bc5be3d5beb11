title: Actions
when: One Watch each
label: Action
columns: [What it does]
rows:
  Travel: Move on, finding only a hex’s obvious features.
  Explore: Search the hex, which may turn up a hidden feature.
  Reorient: Stop being lost. Until then, no progress.†
  Forage: Test Savvy. A day’s food either way; success adds 1d4+2 iron rations.†
  Fortify: Test Savvy to find a sheltered site and build a protected camp.
  Sleep: 4 hours. With under 8 in a day, take 1 Fatigue.
  Guard: Stay awake at night, or else a Clue counts as a Threat.
