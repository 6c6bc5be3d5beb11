title: Vale encounter
choice: terrain
label: Terrain
columns: [Encounter]
rows:
  Plains: ((vale-open))
  Fields: ((vale-open))
  Forest: ((vale-woods))
  Hills: ((vale-heights))
  Mountains: ((vale-heights))
  Swamp: ((vale-fen))
  Water: ((vale-water))
---
id: vale-open
title: Vale pastures
unique: true
helper: true
rows:
  - ((1d4+1)) [[Vale folk|farmers]] move their ((geese | beehives | seed corn)) uphill, and need a hand
  - Hale’s surveyor stakes out a salt pan in somebody’s ((barley | orchard | burial plot))
  - A well has turned brackish, and there is a live ((crab | flounder | starfish)) in the bucket
  - A ((shepherd | pedlar | midwife)) saw lanterns go into the fen one night in winter
  - An empty farm, with ((1d6+1)) rations in the loft and a [[Farm dog|dog]] that will not leave
  - ((1d6+2)) [[Hothead|young men]] with flails are off to burn the eel folk’s boats
  - A wayside shrine to Saint Orrin shows him tying a bell’s tongue
  - Larks, wind and ((clover | thistles | old furrows)); a dry place to camp
  - A [[Vale folk|bailiff]] nails Hale’s notice of purchase to a gate, while the family watches
  - Children sell ((samphire | cockles)) picked from what was their father’s wheat
  - A preacher says the bell calls for a bride, and ((2d6)) people are listening
  - A ((bull | mule | prize ram)) has broken loose, and its owner will pay in cheese for the [[Runaway beast|runaway]]
---
id: vale-woods
title: Vale woods
unique: true
helper: true
rows:
  - ((1d3+1)) [[Vale folk|charcoal burners]] have heard a man coughing in the north woods at dusk
  - A mule track, lately used, with spilt ((salt | oats | lamp oil)) along it
  - ((2d4)) [[Boar|boar]], driven up from the fen and in no mood to go further
  - A withy cutter’s hut, dry and empty; the latch is on the ((outside | inside))
  - A [[Vale folk|poacher]] hangs by one ankle from her own snare, and offers ((a hare | a short cut))
  - A fallen ((oak | lime | elm)) holds wild honey worth ((1d4+1)) rations, and its [[Bee swarm|bees]]
  - Herons nest here in hundreds, far from any water they should like
  - Wreckers’ loot under a cairn, with ((2d6x5)) gold and a ship’s ((compass | lantern | furious cat))
  - A [[Vale folk|hermit]] keeps ((owls | bees | a tame stag)), and knows a path that saves a Watch
  - Dead trees stand in a ring, killed from the roots by salt
  - Somebody has blazed the trunks with a burnt hand’s print, leading north
  - ((1d4+1)) of [[Hale’s guard|Hale’s guards]] are out hunting, and lie badly about why
---
id: vale-heights
title: Vale heights
helper: true
rows:
  - From this top, at dusk, a belfry shows black among the reeds to the south
  - ((1d6+1)) laid-off [[Vale folk|miners]] want food, and will talk about Hale for it
  - Sheep bones and a torn bell collar; the drag marks lead north-east
  - A ((dry cave | ruined fold | shepherd’s bothy)) gives shelter from any weather
  - Loose scree lies over an old ((salt | lead)) shaft, ((2d4x10)) feet deep
  - A line of sea shells in the rock marks how high the water came last time
  - A ((goatherd | surveyor)) has watched something large fly out of the north-east at dawn
  - An old flood beacon still has dry wood, and lighting it would bring the reeve
  - A spring runs sweet and cold, and a tin cup hangs beside it on a chain
  - Ravens follow the party, and repeat one word that they have overheard
---
id: vale-fen
title: Vale fens
helper: true
rows:
  - A causeway of sunken logs, marked with ((rags | eel skulls | tin bells))
  - ((1d3+1)) [[Eel folk|eel folk]] pole by in silence, and will guide anyone not from Withy Cross
  - A [[Drowned monk|drowned monk]] stands in the reeds, waiting for dusk, and points the way if greeted
  - Quaking ground, which swallows one ((pack | boot | lantern)) unless the party ropes up
  - A stranded ((porpoise | seal)) is still alive, and the eel folk would honour its rescuer
  - A hummock with one dead willow, the only dry bed for miles
  - Eel traps hang in rows, all empty but one, which holds a monk’s sandal
  - Lights drift over the reeds after dark, and lead to ((firm ground | deep mud))
  - A sunken punt could be raised in a Watch, and carries four
  - ((1d4+1)) bitterns boom in time with a bell that has not yet rung
---
id: vale-water
title: Vale waters
helper: true
rows:
  - Mud flats at low tide, and footprints that walk in from the sea
  - A ((salt barge | smuggler’s lugger)) waits at anchor for Hale’s first cargo, with five [[Smuggler|smugglers]] aboard
  - Roof ridges show under clear water
  - Every eel in the Vale, knotted together and heading away
  - A sandbank holds a ((whale’s ribs | stranded buoy | kneeling statue))
  - The tide runs landward at the wrong hour, and takes any boat with it
  - An eel boat drifts with its lamp still lit, and nobody aboard
  - ((2d4)) [[Seal|seals]] face the fen and bark, all together, at dusk
