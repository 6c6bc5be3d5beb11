title: The Sallow Vale
scale: 6 miles
grid: |
  M M H F F F F H
  M H H F F F H H
  H P A P F F S S
  P A A P S S S W
  P P P S S S W W
  F P P P S W W W
legend:
  P: plains
  A: fields
  F: forest
  H: hills
  M: mountains
  S: swamp
  W: water
roads:
  - 0005-0105-0204-0304-0303-0202-0102
  - 0304-0404-0505-0506
  - 0303-0403-0503-0602-0702
rivers:
  - 0201-0302-0402-0403-0504-0604-0705
  - 0701-0602-0603-0604
places:
  "0304":
    name: Withy Cross
    icon: town
    text: >-
      Start here: the party comes in by the west road with 4 rations each, as a far bell tolls at dusk.
      It is a basket market, with the last good inn. Since the thaw the river has run
      backwards for an hour each dusk, and the fields are turning salt. Reeve Annis Croft offers 200 gold
      to whoever stops it. She blames the [[Eel folk|eel folk]] of Stiltwick (0506). Unless the bell is silenced,
      the sea takes Stiltwick on day 3, every swamp hex on day 6, Penny Bridge (0403) on day 9, and this
      town on day 12.
  "0506":
    name: Stiltwick
    icon: village
    text: >-
      ((2d6+8)) houses on poles, and punts for hire. The eels have left. At dusk a bell tolls under the
      fen, and the sea comes in to answer it. Old Mab knows it for the bell of Saint Orrin’s (0604),
      whose clapper was taken out long ago, and kept at Crake Tower (0702).
  "0702":
    name: Crake Tower
    icon: tower
    text: >-
      The tide-watcher Ysolde Venn sits beside an empty iron box. In the winter she sold the clapper to a
      salt miner with a burnt hand, to pay for her roof. She knows that only the hand that hung it can
      take it down, and she will come along if asked kindly.
  "0102":
    name: Greypan Mine
    icon: mine
    text: >-
      A salt mine, worked out and half shut. Its owner, [[Corvin Hale]], has bought every flooded field
      cheaply, and is laying out salt pans. His foreman, Dunstan, has not been seen for a month. Supplies
      still go out each week to the woods (0501).
  "0501":
    name: Dunstan’s camp
    icon: camp
    hidden: true
    text: >-
      [[Dunstan]], the man with the burnt hand, hides here with ((1d4+1)) [[Hale’s guard|paid guards]], who are there to keep him in. He
      hung the clapper for Hale, and has coughed up sea water every dusk since. He would undo it if he
      could get away.
  "0604":
    name: Saint Orrin’s
    icon: ruin
    hidden: true
    text: >-
      A belfry stands out of the reeds, the church sunk beneath it. At dusk ((1d6+3)) [[Drowned monk|drowned monks]] climb
      the stair to ring, and fight whoever stands between them and the rope. By day the bell hangs
      unguarded over black water. The altar plate below is worth 300 gold.
  "0403":
    name: Penny Bridge
    icon: bridge
    text: >-
      The toll is a penny or a piece of news. The keeper notches each dusk’s high water on a post: at this
      rate it reaches Withy Cross in twelve days. She has seen Hale’s mule go east, laden, and come back light.
  "0106":
    name: The Nine Sleepers
    icon: stones
    hidden: true
    text: >-
      Eight mossy stones, and one hollow where the ninth lay. Whoever sleeps in the hollow dreams the true
      answer to one question, and wakes with 1 Fatigue and moss in their hair.
  "0802":
    name: Wyvern’s Step
    icon: cave
    hidden: true
    text: >-
      A [[Lame wyvern|lame wyvern]] lies on ((3d6x10)) gold and a heap of sheep bells. It hates the tolling, and would
      carry one rider to the belfry.
stock: vale
seed: sallow 4528
journey: journey
