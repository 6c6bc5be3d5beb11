title: Journey Length
when: Setting out
label: Add up
columns: [Watches, Such as]
rows:
  Short: ["+1", The next village]
  Medium: ["+2", A day on foot]
  Long: ["+3", A distant peak]
  Roads: ["0", Well trodden]
  Trails: ["+1", A track or river]
  Wilderness: ["+2", No path at all]
  Easy terrain: ["0", "Plains, plateaus, valleys"]
  Tough terrain: ["+1", "Forests, deserts, hills"]
  Perilous terrain: ["+2", "Mountains, jungles, swamps"]
  Ascending: ["+1", Going uphill]
groups: {Distance: Short, Plus path: Roads, Plus terrain: Easy terrain}
note: Keep the total from the players. Horses halve it on easy terrain only, rounding up.†
