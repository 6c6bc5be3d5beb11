# What a creature is doing. Each row suits one creature or many, in any terrain.
id: folk-doings
title: Folk Doings
rows:
  - Digging where a dream said to
  - Cooking something stolen
  - Following a map held upside down
  - Dragging a church bell on a sledge
  - Binding a bite that will not close
  - Burning a bundle of letters
  - Calling a dog’s name, hoarsely
  - Hiding, badly, from the party
---
id: beast-doings
title: Beast Doings
rows:
  - Tearing into a lost saddlebag
  - Drinking at the only water
  - Circling a treed tax clerk
  - Dragging a snare and its stake
  - Sleeping across the path
  - Shedding, and short of temper
  - Nosing at a newborn
  - Wearing a collar with a crest
---
id: fey-doings
title: Fey Doings
rows:
  - Counting teeth into a jar
  - Moving the path a little to the left
  - Rehearsing a human laugh
  - Planting a sword, and watering it
  - Mourning a felled tree
  - Sewing a coat from fog
  - Keeping a promise to the letter
  - Looking for a godparent
