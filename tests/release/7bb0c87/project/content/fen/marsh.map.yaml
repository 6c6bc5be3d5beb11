title: The Marsh
grid: |
  P P F F A
  P H F S W
  P P P . W
legend: {P: plains, F: woods, H: hills, S: swamp, W: water, A: ashlands}
terrains:
  ashlands: {symbol: desert, colour: "#d8d2c4"}
symbols:
  obelisk: {outline: M-6 16 L-4 -12 L0 -18 L4 -12 L6 16 Z, lines: M-14 16 H14}
roads: [0101-0201-0302]
rivers: [0401-0402]
scale: 6 miles
stock: finds
seed: reeds
encounters: [weather, finds]
journey: journey
places:
  "0302": {name: Eelmarket, icon: village, text: Stilt houses and ((2d6)) ferries.}
  "0402": {name: The drowned bell, icon: ruin, hidden: true, text: It tolls at dusk.}
  "0103": {name: Smugglers' cave, icon: cave, hidden: true}
  "0501": {name: The Needle, icon: obelisk}
