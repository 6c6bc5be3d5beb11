title: Landmark
fields:
  Place: ((landmark-places))
  Oddity: ((landmark-details.Oddity))
  Cache: ((landmark-details.Cache))
text: >-
  ((capital Place printed as "[Place]")), ((Oddity printed as "[oddity]")).
  Hidden there is ((Cache printed as "[cache]")).
---
id: landmark-places
title: Places
when: For a landmark
helper: true
roll: d6
choice: terrain
columns: [Grassland, Woods, Hills, Mountains, Swamp, Desert]
rows:
  1:
    Grassland: a sailless windmill
    Woods: a hollow oak
    Hills: a long barrow
    Mountains: a cliff monastery
    Swamp: a sunken belfry
    Desert: a buried colossus
  2:
    Grassland: a stone horse
    Woods: a roofless chapel
    Hills: a ring of stones
    Mountains: a carved face
    Swamp: a house on stilts
    Desert: a salt pillar
  3:
    Grassland: a lone gatehouse
    Woods: a hunting tower
    Hills: a beacon tower
    Mountains: a frozen waterfall
    Swamp: a wicker giant
    Desert: an empty inn
  4:
    Grassland: a gibbet
    Woods: a mossy throne
    Hills: a mine wheel
    Mountains: an iron door
    Swamp: a rotting barge
    Desert: a whale’s ribs
  5:
    Grassland: a ship’s hull
    Woods: an antler arch
    Hills: a broken aqueduct
    Mountains: a toll fort
    Swamp: a white willow
    Desert: a stepped well
  6:
    Grassland: a turf maze
    Woods: a cold kiln
    Hills: a holy well
    Mountains: a giant’s anvil
    Swamp: a sluice gate
    Desert: a glass obelisk
---
id: landmark-details
title: Details
helper: true
columns: [Oddity, Cache]
read: each
rows:
  - [hung with tiny bells, a week’s lamp oil]
  - [warm to the touch, a map of the next valley]
  - [casting no shadow, a smuggler’s ham (3 rations)]
  - [loud with bees, a key as long as an arm]
  - [freshly painted red, a purse of ((3d6)) coins]
  - [ringed with old shoes, a dry bed for four]
  - [carved with tomorrow’s date, a salve for one wound]
  - [where it is always dusk, a stair going down]
