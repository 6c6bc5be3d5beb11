title: Pilot's screen
min_type: 7
orientation: landscape
bleed: true
panels:
  - title: Out there
    blocks: [sky, meetings]
  - title: Crossing
    players: true
    blocks: ["flats.md#crossing", tolls.md]
