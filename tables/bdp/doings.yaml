# What a creature is doing. Each row suits one creature or many, in any terrain.
id: folk-doings
title: Folk Doings
rows:
  - Moving a boundary stone
  - Hauling a crate that knocks
  - Reburying what they dug up
  - Sharing out their last water
  - Tracking a bucket thief
  - Holding a murder trial
  - Escorting a furious bride
  - Drawing straws, grimly
---
id: beast-doings
title: Beast Doings
rows:
  - Eating a laden mule
  - Guarding a sickly brood
  - Thrashing in a net
  - Fleeing something larger
  - Worrying at an old grave
  - Trailing a lame pedlar
  - Drunk on a burst cask
  - Answering a far-off whistle
---
id: eerie-doings
title: Eerie Doings
rows:
  - Pacing a forgotten border
  - Leading a lost child home
  - Fishing for reflections
  - Laying a table for the dead
  - Calling in an old debt
  - Mending a torn shadow
  - Hunting for a stolen name
  - Begging for a true story
