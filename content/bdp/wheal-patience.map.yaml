# An example dungeon. Each at: is in per cent of the plan's width and height.
# The players' copy shows only the workings that the miners knew to be open.
title: Wheal Patience
picture: wheal-patience.svg
points:
  The adit:
    at: [10, 24]
    text: Twelve pegs, and one lamp hung on them. The rails run into the dark, and a cold draught follows them.
  The count house:
    at: [26, 14]
    text: The ledger’s last line reads “Struck dressed stone.” A strongbox holds ((2d6x10)) coins in unpaid wages.
  The winze:
    at: [44, 27]
    text: A windlass stands over a shaft. Its rope bears one person, and snaps under two. Knocks come from below, in threes.
  The great stope:
    at: [72, 22]
    text: Three rotten props hold up the roof. After any loud noise, everyone makes a DEX Save or takes d6 damage.
  The refuge:
    at: [89, 44]
    hidden: true
    text: ((1d4+2)) starving [[Tin miner|tin miners]] are behind a rockfall, which takes four turns to dig out. Their captain kept the crown.
  The sump:
    at: [19, 67]
    hidden: true
    text: Green water stands chest deep, and hides two [[Arm-long leech|leeches]]. The smugglers’ tunnel leaves on the far side.
  The breach:
    at: [44, 60]
    hidden: true
    text: The ninth Maiden props up a hole in a wall of fitted stone. While it stands here, the dead can pass.
  The hall of hosts:
    at: [65, 73]
    hidden: true
    text: Six niches hold the [[Bog dead|bog dead]], who wear miners’ boots. They rise if anyone takes one of the green coins on the floor.
  The king’s bed:
    at: [87, 76]
    hidden: true
    text: The [[Barrow king|barrow king]] sits up, bareheaded. For his crown and the ninth stone, he sleeps again and leaves the miners the lode.
paths:
  - {between: [The adit, The count house], path: door}
  - {between: [The adit, The winze, The great stope], path: rail}
  - {between: [The great stope, The refuge], path: rockfall}
  - {between: [The winze, The breach], path: ladder}
  - {between: [The breach, The sump], path: tunnel}
  - {between: [The breach, The hall of hosts], path: steps}
  - {between: [The hall of hosts, The king’s bed], path: stone door}
