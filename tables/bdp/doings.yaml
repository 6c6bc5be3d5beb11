# What a creature is doing. Each row suits one creature or many, in any terrain.
id: folk-doings
title: Folk Doings
rows:
  - Arguing over who let the fire out
  - Moving a boundary stone
  - Hauling a crate that knocks
  - Reburying what they dug up
  - Sharing out their last water
  - Tracking a bucket thief
  - Trying one of their own for murder
  - Carrying a bride to her wedding
  - Drawing straws, and looking sick
  - Asleep, all but a child on watch
note: This project’s example.
---
id: beast-doings
title: Beast Doings
rows:
  - Feeding on a mule, still laden
  - Guarding a sickly brood
  - Thrashing in a trapper’s net
  - Fleeing something larger
  - Dozing in a patch of sun
  - Worrying at an old grave
  - Trailing a lame pedlar
  - Drunk on a burst cask
  - Bleeding, with a silver dart stuck fast
  - Answering a far-off whistle
note: This project’s example.
---
id: uncanny-doings
title: Uncanny Doings
rows:
  - Pacing a forgotten border
  - Leading a lost child home
  - Writing the party’s names in the dirt
  - Listening, with an ear to the ground
  - Fishing for reflections
  - Laying a table for the dead
  - Collecting on a century-old debt
  - Mending a torn shadow
  - Hunting for a stolen name
  - Waiting to be asked the way
note: This project’s example.
