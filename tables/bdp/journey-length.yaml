title: Journey Length
when: Setting out
label: Add up
columns: [Watches, Such as]
rows:
  Short: ["+1", The next village]
  Medium: ["+2", One good day on foot]
  Long: ["+3", A distant peak]
  Roads: ["0", Paved or well trodden]
  Trails: ["+1", "A track, river or ridge"]
  Wilderness: ["+2", No path at all]
  Easy terrain: ["0", "Plains, plateaus, valleys"]
  Tough terrain: ["+1", "Forests, deserts, hills"]
  Perilous terrain: ["+2", "Mountains, jungles, swamps"]
  Ascending: ["+1", To higher ground]
note: Keep the total from the players. Horses halve it on easy terrain only, rounding up.†
