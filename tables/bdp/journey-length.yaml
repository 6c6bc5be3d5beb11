title: Journey Length
when: Setting out
label: Add up
columns: [Watches, Such as]
rows:
  Short: ["+1", "The next village, a hill in view"]
  Medium: ["+2", One good day on foot]
  Long: ["+3", "A far peak, a river to the sea"]
  Roads: ["0", Paved or well trodden]
  Trails: ["+1", "A faint track, a river, a ridge"]
  Wilderness: ["+2", No path at all]
  Easy terrain: ["0", "Plains, plateaus, valleys"]
  Tough terrain: ["+1", "Forests, deserts, hills"]
  Perilous terrain: ["+2", "Mountains, jungles, swamps"]
  Ascending: ["+1", Ending higher than you began]
note: Keep the total from the players. Horses halve it on easy terrain only, rounding up.†
