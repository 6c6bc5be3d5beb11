title: Terrain Difficulty
when: Then add
label: Difficulty
columns: [Watches, Land, Expect]
rows:
  Easy:
    Watches: "0"
    Land: Plains, plateaus, valleys
    Expect: Long views, company on the way, safe places to rest
  Tough:
    Watches: "+1"
    Land: Forests, deserts, hills
    Expect: Beasts, snares, floods, rockfalls, failing gear, poor shelter
  Perilous:
    Watches: "+2"
    Land: Mountains, jungles, swamp
    Expect: Mire, quicksand, vines, foul water, poison, lost bearings
note: A step up adds 1 Watch, once, and stops at Perilous. For the rest of the day, roll creatures and events at the new Difficulty.†
